import {
  atMost,
  median,
  millis,
  timed,
  times,
  wallAndCpu,
  type Measured,
  type Report,
} from '../harness/index.js';
import type { LogsService } from './logs-service.js';
import { difference, type Question, type Stored } from './question.js';
import type { VictoriaLogs } from './victorialogs.js';

type Time = Omit<Measured<unknown>, 'answer'>;

/** One request's times: ours, and those of each way to ask the peer. */
export interface Round {
  ours: Time;
  theirs: Time[];
}

/** Puts the same requests to both systems, one after the other, and checks every answer. */
export class Examiner {
  /** The first wrong answer to each question. */
  readonly faults = new Map<string, string>();
  private readonly found = new Set<string>();

  constructor(
    private readonly questions: Record<string, Question>,
    private readonly stored: Stored,
    private readonly peer?: VictoriaLogs,
  ) {}

  get names(): string[] {
    return Object.keys(this.questions);
  }

  /** The questions that found nothing on any turn, so that equal answers prove nothing. */
  get unanswered(): string[] {
    return this.names.filter((name) => !this.found.has(name));
  }

  async ask(service: LogsService, name: string, turn: number): Promise<Round> {
    const { peer } = this;
    const asked = (this.questions[name] as Question)(turn, this.stored);
    const ours = await timed(() => service.ask(asked), service.processes);
    const { answer, step } = ours.answer;
    if (Object.keys(answer).length > 0) this.found.add(name);
    const theirs = [];
    if (peer)
      for (const way of peer.ways(asked, step)) {
        const run = await timed(way, [peer.server]);
        const fault = difference(answer, await peer.boundsOf(asked, run.answer));
        if (fault && !this.faults.has(name)) this.faults.set(name, `${fault}, for ${JSON.stringify(asked)}`);
        theirs.push(run);
      }
    return { ours, theirs };
  }
}

const summary = (runs: Time[]): Time => ({
  wallMs: median(runs.map(({ wallMs }) => wallMs)),
  cpuMs: runs.reduce((total, { cpuMs }) => total + cpuMs, 0) / runs.length,
});

const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((total, value) => total + Math.log(value), 0) / values.length);

/** A row for each question, and their geometric mean. `bounds` are shares of the peer's time. */
export function reportTimes(
  report: Report,
  rounds: Map<string, Round[]>,
  bounds: { mean: number; worst?: number },
): void {
  const results = [...rounds].map(([measure, runs]) => {
    const ours = summary(runs.map((run) => run.ours));
    const ways = runs[0]?.theirs.map((_, way) => summary(runs.map((run) => run.theirs[way] as Time)));
    const theirs = ways?.toSorted((a, b) => a.wallMs - b.wallMs)[0];
    const ratio = ours.wallMs / (theirs?.wallMs ?? NaN);
    const target = theirs && bounds.worst ? atMost(ratio, bounds.worst, times) : undefined;
    report.row({ measure, theirs: theirs && wallAndCpu(theirs), ours: wallAndCpu(ours), target });
    return { ours: ours.wallMs, theirs: theirs?.wallMs ?? NaN, ratio };
  });
  const mean = (figure: 'ours' | 'theirs' | 'ratio') =>
    geometricMean(results.map((result) => result[figure]));
  if (Number.isNaN(mean('ratio')))
    return report.row({ measure: 'Geometric mean', ours: millis(mean('ours')) });
  report.row({
    measure: 'Geometric mean',
    theirs: millis(mean('theirs')),
    ours: millis(mean('ours')),
    target: atMost(mean('ratio'), bounds.mean, times),
  });
  const worst = Math.max(...results.map(({ ratio }) => ratio));
  if (bounds.worst)
    report.row({ measure: 'The worst question', ours: '', target: atMost(worst, bounds.worst, times) });
}
