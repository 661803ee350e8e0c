import { Buffer } from 'node:buffer';
import type { Rows } from '../columns/rows.js';
import { matcherTest } from './label-filters.js';
import { LineState, type Step } from './line-state.js';
import {
  ERROR,
  ERROR_DETAILS,
  grouped,
  labelsOf,
  type Grouping,
  type PipedLine,
  type Pipeline,
  type Samples,
} from './pipeline.js';
import type { Stream } from './printed-line.js';
import type { PrintedLines } from './printed-lines.js';
import { stepOf } from './stages.js';
import { Syntax } from './syntax.js';

/** Starts the name of a series whose lines have an error that the query neither leaves out nor counts. */
export const FAILED = '!';

/** Following a line's values costs less than joining them. */
interface SeriesTree {
  series?: string;
  next: Map<string | undefined, SeriesTree>;
}

/** A pipeline, ready to run on any number of segments. Throws a refusal when a pattern does not compile. */
export class PipelinePlan {
  /** False when the streams' labels are all that it reads, as for a label's values or a volume by level. */
  readonly readsLines: boolean;
  private readonly selects: (stream: Stream) => boolean;
  /** The first list parses only the labels that decide a line's fate and its series. */
  private readonly steps: Record<'deciding' | 'whole', Step[]>;
  private readonly grouping: Grouping;
  private readonly countsErrors: boolean;

  constructor(private readonly pipeline: Pipeline) {
    const { selector, sampling } = pipeline;
    const stages = pipeline.stages.map((stage) => Syntax.from(stage));
    const tests = selector.map((matcher) => ({ name: matcher.name, holds: matcherTest(matcher) }));
    this.selects = ({ labels }) => tests.every(({ name, holds }) => holds(labels.get(name)));
    this.grouping =
      typeof sampling?.grouping === 'object' ? sampling.grouping : { names: [], without: false };
    const [{ without }, read] = [this.grouping, new Set(this.grouping.names)];
    const whole = stages.map((stage) => stepOf(stage, read));
    this.steps = { whole, deciding: without ? whole : stages.map((stage) => stepOf(stage, read, read)) };
    this.countsErrors = !without && read.has(ERROR);
    const onlyDrops = stages.every(
      (stage) => stage.name === 'DropLabelsExpr' && stage.all('Matcher').length === 0,
    );
    this.readsLines = !sampling || sampling.value !== undefined || without || !onlyDrops;
  }

  /** A label that a stream lacks can be in a line's own metadata. */
  needsLines(lines: PrintedLines): boolean {
    const lacksLabel = (stream: Stream) =>
      this.selects(stream) && !this.grouping.names.every((name) => stream.labels.has(name));
    return this.readsLines || !lines.findStreams() || lines.streams.some(lacksLabel);
  }

  select(among: Rows, lines: PrintedLines): { rows: Rows; samples: Samples } {
    const { value } = this.pipeline.sampling ?? {};
    const [line, tree] = [new LineState(lines), { next: new Map() }];
    const samples: Samples = { series: [], numbers: [] };
    /** By stream: the series that all its lines go to, false when none passes, and null when each is judged. */
    const fates: (string | false | null)[] = [];
    const rows = among.filter((row) => {
      const id = lines.streamIdAt(row);
      let fate = fates[id];
      if (fate === undefined && !this.selects(lines.streams[id] as Stream)) fate = fates[id] = false;
      if (fate == null) {
        line.moveTo(row);
        fate = this.steps.deciding.every((step) => step(line)) && this.seriesOf(line, tree);
        if (fate && value)
          samples.numbers.push(value === 'bytes' ? Buffer.byteLength(line.text) : line.sample);
        fates[id] = line.isOwn || value ? null : fate;
      }
      return fate && samples.series.push(fate);
    });
    return { rows, samples };
  }

  /** For a row that `select` left. */
  pipedLine(lines: PrintedLines, row: number, time: number): PipedLine {
    const line = new LineState(lines);
    line.moveTo(row);
    for (const step of this.steps.whole) step(line);
    return line.piped(time);
  }

  private seriesOf(line: LineState, tree: SeriesTree): string {
    const { grouping, pipeline } = this;
    if (typeof pipeline.sampling?.grouping !== 'object') return line.stream.key;
    const error = line.changed.get(ERROR);
    if (error && !this.countsErrors) return `${FAILED}${error} (${line.get(ERROR_DETAILS)})`;
    if (grouping.without) return JSON.stringify(grouped(line.labels(), grouping));
    for (const name of grouping.names) {
      const own = line.get(name);
      tree = tree.next.get(own) ?? (tree.next.set(own, { next: new Map() }).get(own) as SeriesTree);
    }
    return (tree.series ??= JSON.stringify(
      labelsOf(grouping.names.map((name) => [name, line.get(name) ?? ''])),
    ));
  }
}
