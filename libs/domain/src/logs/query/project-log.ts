import type { LogGap, LogStorage, MissingLines, ProjectLogStats } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { PlacedLine } from '../line/mapped-line.js';
import type { AggregateQuestion, PartialAggregate, PartialRow } from './aggregate/partial-aggregate.js';
import type { LogFilter } from './filter/log-filter.js';
import type { PipedLine } from './pipeline/pipeline.js';
import type { SearchBudget } from './search-budget.js';

/** A place in a project's lines, and the time by which it is sorted among other projects' lines. */
export interface Place {
  readonly position: string;
  readonly sortTime: Millis;
}

/** A line that is parsed only if somebody asks. */
export interface FoundLine extends Place {
  /** As pushed, but for masks. */
  readonly bytes: Uint8Array;
  readonly line: PlacedLine;
  /** Where a tail that has passed this line goes on from. */
  readonly tailPosition: string;
  /** With a pipeline, read this and not `bytes` or `line`. */
  readonly piped?: PipedLine;
}

/** One step of reading towards older lines. */
export interface ReadStep {
  /** Newest first. */
  found: FoundLine[];
  /** The newest line not yet looked at; null at the end. Its time may be too late, never too early. */
  rest: Place | null;
  /** The line to go on from has been removed. */
  gap?: boolean;
  /** History did not answer, so reading ends here though `rest` is not null. */
  failure?: Refusal;
}

/** Where reading starts, inclusive: at the newest line, at a position, or at the last arrival before a time. */
export type ReadStart = 'newest' | { position: string } | { arrivedBefore: Millis };

export interface Followed {
  /** Oldest first. */
  found: FoundLine[];
  /** Lines were lost before these; the tail stands at `position` once it has said so. */
  gap: (Omit<LogGap, 'project'> & { position: string }) | null;
  more: boolean;
  /** Purged lines follow the found ones. The tail moves past them, to this position. */
  purgedUpTo?: string;
  /** New lines are being added where a tail cannot follow them. The tail moves to `position`. */
  obstacle?: { refusal: Refusal; position: string };
}

export interface LineContext {
  before: FoundLine[];
  line: FoundLine;
  after: FoundLine[];
}

export interface Aggregation {
  filter: LogFilter;
  question: AggregateQuestion;
  budget: SearchBudget;
  merge: (partials: readonly PartialAggregate[], samples: readonly FoundLine[]) => void;
}

export function eachRow(visit: (row: PartialRow) => unknown): Aggregation['merge'] {
  return (partials) => partials.forEach(({ rows }) => rows.forEach(visit));
}

/** What the answers from one `ProjectLog` have lacked so far. */
export interface Lacks {
  /** Their blocks are damaged or gone. */
  missingLines: number;
  /** A time range left them out, because nothing says when they were written. */
  undatedLines: number;
  /** Why history could not be asked. */
  failure?: Refusal;
}

export type LogUsage = Omit<ProjectLogStats, 'project' | 'storage' | 'problem'>;

/** One project's lines as they stood when it was opened. Each storage mode has its own. */
export interface ProjectLog {
  readonly project: string;
  readonly storage: LogStorage;
  /** Its lines are in the order of their `sortTime`, which is then their arrival. So a time can stand for a place. */
  readonly isByArrival: boolean;
  readonly now: Millis;
  readonly problem: Refusal | null;
  /** Whether it holds any line, and how many more wait for intake. */
  readonly hasLines: boolean;
  readonly backlog: number;
  /** A tail from here gets the lines that arrive next. */
  readonly tailPosition: string;
  readonly lacks: Lacks;

  /** Whether the catalog may lack its project. `wasAdded`: this process has added it before. */
  mayBeNew(wasAdded: boolean): boolean;
  /** True when opening it again would cost Redis much and probably show nothing new. `age` is since it was opened. */
  mayReuse?(age: Millis): Promise<boolean>;
  /** The first step holds no lines, and says where reading starts. Each holds about `limit` at most. */
  newestFirst(
    filter: LogFilter,
    start: ReadStart,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<ReadStep>;
  oldestFirst(filter: LogFilter, budget: SearchBudget): AsyncGenerator<FoundLine[]>;
  /** Null when the line is no longer kept. Refuses a line that is damaged, or of the other storage mode. */
  around(position: string, before: number, after: number, budget: SearchBudget): Promise<LineContext | null>;
  follow(position: string, budget: SearchBudget): Promise<Followed>;
  /** Reads the oldest first, so that it can go on later. */
  aggregateArrivals(window: ArrivalWindow, aggregation: Aggregation): Promise<ArrivalsRead>;
  usage(): Promise<LogUsage>;
  /** Deletes the matches that `takes` confirms, and yields how many each step took. Blocks have `purgeBlock` instead. */
  remove?(
    filter: LogFilter,
    takes: (line: FoundLine) => boolean,
    budget: SearchBudget,
  ): AsyncGenerator<number>;
}

/** The lines that arrived from `from` up to `to`; or else all those after a position. */
export interface ArrivalWindow {
  from: Millis;
  to: Millis;
  after?: string;
}

export interface ArrivalsRead {
  /** Give it as `after` to go on with the lines that follow. */
  position: string;
  /** False when the budget ran out at `position`. */
  finished: boolean;
  /** Some of the lines were removed or damaged before they were read. */
  lostLines: boolean;
  /** Lines have waited for intake for longer than is usual. */
  behind: boolean;
}

/** A way of storing lines: a producer's list, blocks in Redis, or those joined with history. */
export interface LogSource<Log extends ProjectLog = ProjectLog> {
  open(project: string): Promise<Log>;
  /** Takes logs that it opened. False when the budget ran out first, or lines could not be read. */
  aggregate(logs: readonly Log[], aggregation: Aggregation): Promise<boolean>;
}

/** Undefined when every line could be read. */
export function missingIn(logs: readonly ProjectLog[]): MissingLines[] | undefined {
  const missing = logs.flatMap(({ project, lacks: { missingLines: count } }) =>
    count > 0 ? { project, count } : [],
  );
  return missing.length > 0 ? missing : undefined;
}

/** The tail position of a project that has no lines yet. */
export const BEFORE_ANY_LINE = '0';

export function storageChanged({ project, storage }: ProjectLog): Refusal {
  const message = `${project} has been switched to ${storage} storage, where its lines have other positions. Search for the line.`;
  return new Refusal('gone', 'storage-changed', message);
}

export function gapOnly(reason: LogGap['reason'], position: string): Followed {
  return { found: [], gap: { count: null, reason, position }, more: true };
}
