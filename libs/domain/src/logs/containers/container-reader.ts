import { Buffer } from 'node:buffer';
import type { ClusterApi, ClusterFailure, ContainerLog } from '../../kubernetes/index.js';
import { Refusal } from '../../refusal/index.js';
import { projectNameFault } from '../../text/index.js';
import type { Millis } from '../../time/index.js';
import { cutToLimit, MAX_LINE_BYTES } from '../line/line-limit.js';
import type { StorageParts } from '../storage/parts.js';
import type { PodContainer } from './pod-containers.js';
import type { ContainerLogStore, LogCursor } from './ports.js';

const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d) /;

export interface ContainerReaderParts extends StorageParts {
  store: ContainerLogStore;
  maxBacklog: number;
}

/** `drained`: the container does not run, and all its lines are stored. */
export type ReadOutcome = 'drained' | 'interrupted' | ClusterFailure;

/** Copies one container's log to its project's list, each line once, however often it is stopped. */
export class ContainerReader {
  /** Where to begin when no line has been stored. */
  private readonly start: LogCursor;
  private cursor: LogCursor | null = null;
  private readonly unfinishedLines = new Map<boolean, string>();

  constructor(
    private readonly parts: ContainerReaderParts,
    since: Millis,
  ) {
    this.start = { time: `${secondOf(new Date(since).toISOString())}.000000000Z`, same: 0, earlier: 0 };
  }

  /** Resolves when the stream has ended. Throws a `Refusal` when the lines cannot be stored. */
  async read(api: ClusterApi, container: PodContainer, opened: () => void): Promise<ReadOutcome> {
    await this.requireRoom(container.project);
    this.cursor = await this.parts.store.cursor(container.project, container.id);
    const open = (previous: boolean) =>
      api.openLog({
        ...container.names,
        previous,
        sinceTime: `${secondOf((this.cursor ?? this.start).time)}Z`,
      });

    // The current run is opened first and read last, so that no restart can come between the two unseen.
    const current = await open(false);
    if (current.kind !== 'log') return current;
    try {
      // A stream that is cut looks like one that has ended, so a run is read until it gives nothing new.
      for (let isNew = true; isNew;) {
        const previous = await open(true);
        if (previous.kind === 'invalid') break;
        if (previous.kind !== 'log') return previous;
        ({ isNew } = await this.copy(previous, container, true));
      }
      opened();
      const { isNew, complaint } = await this.copy(current, container, false);
      if (!container.isRunning) return isNew ? 'interrupted' : 'drained';
      return complaint ? { kind: 'unreachable', message: complaint } : 'interrupted';
    } finally {
      current.close();
    }
  }

  private async copy(log: ContainerLog, container: PodContainer, previous: boolean) {
    const isUnstored = linesAfter(this.cursor ?? this.start);
    let [isNew, complaint] = [false, ''];
    for await (const { lines, whole } of linesOfLog(log)) {
      const unstored = lines.flatMap((text) => {
        const line = timedLine(text);
        if (!line) complaint = text.slice(0, 200);
        return line && isUnstored(line) ? line : [];
      });
      if (unstored.length === 0) continue;
      isNew = true;
      if (whole || this.isLastLine(lines.join(), container, previous)) await this.append(container, unstored);
    }
    return { isNew, complaint };
  }

  /** A run's last line can lack its line break. It differs from a line that was cut by being the same twice. */
  private isLastLine(line: string, { isRunning }: PodContainer, previous: boolean): boolean {
    const isRepeated = this.unfinishedLines.get(previous) === line;
    this.unfinishedLines.set(previous, line);
    return isRepeated && (previous || !isRunning);
  }

  private async append({ id, project, kubernetes }: PodContainer, timed: TimedLine[]): Promise<void> {
    const { store, policies, maxBacklog } = this.parts;
    const to = timed.reduce(cursorAfter, this.cursor ?? this.start);
    // The text comes last, so that a line that is cut to the size limit loses only its end.
    const lines = timed.map(({ time, text }) =>
      cutToLimit(Buffer.from(JSON.stringify({ time, kubernetes, log: text }))),
    );
    const move = { container: id, from: this.cursor, to, lines, maxLength: maxBacklog };
    const outcome = await store.append(project, policies(project).push, move);
    if (outcome === 'moved') throw unstored('Another replica has read on.');
    if (outcome === 'full')
      throw unstored(`Its list holds ${maxBacklog} lines (LOG_MAX_BACKLOG). Check that intake runs.`);
    this.cursor = to;
  }

  private async requireRoom(project: string): Promise<void> {
    const fault = projectNameFault(project);
    if (fault) throw unstored(`Its name ${fault}.`);
    if (this.parts.policies(project).storage === 'list')
      throw unstored('It is in list mode. Set LOG_STORAGE=indexed.');
    if (!(await this.parts.catalog.add([project])))
      throw unstored('There are too many projects. Raise LOG_MAX_PROJECTS.');
  }
}

const unstored = (message: string) => new Refusal('unavailable', 'container-logs-unstored', message);

interface TimedLine {
  time: string;
  text: string;
}

const secondOf = (time: string): string => time.slice(0, 19);

/** The lines of each chunk as it arrives. What follows the last line break comes last, and is not `whole`. */
async function* linesOfLog({ chunks }: ContainerLog) {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = (rest + lines[0]).slice(0, MAX_LINE_BYTES);
    rest = lines.pop() ?? '';
    yield { lines, whole: true };
  }
  if (rest !== '') yield { lines: [rest], whole: false };
}

/** Null for a line with no time, which is the kubelet's own word of a failure. */
function timedLine(line: string): TimedLine | null {
  const [head, second, decimals = '', zone] = TIMESTAMP.exec(line) ?? [];
  if (head === undefined) return null;
  const utc = zone === 'Z' ? second : secondOf(new Date(`${second}${zone}`).toISOString());
  return { time: `${utc}.${decimals.padEnd(9, '0')}Z`, text: line.slice(head.length) };
}

/** Gives a test that is called for each line of a log in turn, and passes those that come after the cursor. */
function linesAfter(cursor: LogCursor): (line: TimedLine) => boolean {
  let { same, earlier } = cursor;
  // A line of stderr can be a little older than the line of stdout before it, so earlier lines are counted too.
  return ({ time }) =>
    time > cursor.time || (time >= secondOf(cursor.time) && (time === cursor.time ? same-- : earlier--) <= 0);
}

function cursorAfter({ time: latest, same, earlier }: LogCursor, { time }: TimedLine): LogCursor {
  const isInSecond = secondOf(time) === secondOf(latest);
  if (time > latest) return { time, same: 1, earlier: isInSecond ? earlier + same : 0 };
  return time === latest
    ? { time, same: same + 1, earlier }
    : { time: latest, same, earlier: earlier + Number(isInSecond) };
}
