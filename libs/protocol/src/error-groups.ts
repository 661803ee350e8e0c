import type { Hinted, LogLine } from './logs.js';

export interface NamedCount {
  name: string;
  count: number;
}

export const ERROR_ORDERS = ['count', 'onset'] as const;
export type ErrorOrder = (typeof ERROR_ORDERS)[number];

/** Error lines that differ only in their variable parts. */
export interface ErrorGroup {
  /** Give it as `errorGroup` to any log route. */
  id: string;
  /** The message, with `<*>` for each variable part. */
  template: string;
  /** Within the filters. */
  count: number;
  /** The arrival of its first line ever, whatever the filters. ISO 8601. */
  firstSeen: string;
  /** The same for each of `projects`. */
  firstSeenIn: { project: string; firstSeen: string }[];
  /** With `order=onset`: when its lines began or rose within the range. Null when they went on as before. ISO 8601. */
  onset?: string | null;
  /** The arrival of its newest line within the filters, or that line's own time if it arrived outside the range. ISO 8601. */
  lastSeen: string;
  /** Its newest line within the filters. */
  sample: LogLine;
  projects: string[];
  /** The pods or instances that its lines name, largest first; at most 20. */
  instances: NamedCount[];
  /** The versions that its lines name, largest first; at most 20. */
  versions: NamedCount[];
  /** Its count in each step of the answer's `trend`, by the lines' own time. */
  trend: number[];
}

/** `GET /api/logs/errors` */
export interface ErrorGroups extends Hinted {
  /** Largest first, or by `onset`. */
  groups: ErrorGroup[];
  /** Lines are missing from the counts, or a `firstSeen` may be too late. */
  unfinished: boolean;
  /** How many groups were found, with those that `limit` left out. */
  totalGroups: number;
  /** Where each group's `trend` starts, and the length of its steps, in milliseconds. */
  trend: { start: number; step: number };
  /** Projects in `list` storage. Their `firstSeen` reaches only as far as the list, by the lines' own time. */
  listOnly: string[];
}

export interface NewError {
  id: string;
  /** Empty after a purge, until the group has another line. */
  template: string;
  /** ISO 8601, by arrival. */
  firstSeen: string;
  /** Its first line. Null when that is no longer kept. */
  sample: LogLine | null;
  /** The pod or instance that its first line names. */
  instance: string | null;
}

export interface ProjectNewErrors {
  project: string;
  /** Oldest first. */
  groups: NewError[];
  /** How many groups are new, with those that `limit` left out. */
  total: number;
  /** Why it is not known which groups are new. `groups` is then empty: ask again. */
  unknown?: string;
  /** Lines still wait for intake, so more groups may follow. */
  behind: boolean;
  /** Give it as `after` to get each later group exactly once. With `unknown` only if the old one is lost. */
  position?: string;
}

/** `GET /api/logs/errors/new` */
export interface NewErrors {
  projects: ProjectNewErrors[];
}
/** The id of an error group: 16 hexadecimal digits, the same on every replica and in every project. */
export const ERROR_GROUP_ID = /^[\da-f]{16}$/i;

/** Stands for a variable part in a group's template. */
export const TEMPLATE_VARIABLE = '<*>';

/** The fields that hold a line's stack trace, best first. A dotted name is a nested field, or a key with a dot. */
export const STACK_FIELDS =
  `stack stack_trace stacktrace stackTrace StackTrace err.stack error.stack error.stack_trace
  error.stacktrace exception.stacktrace exception.stack exception.stack_trace attributes.exception.stacktrace
  exc_info exc_text traceback @x exception Exception throwable thrown.extendedStackTrace trace err error`.split(
    /\s+/,
  );

/** `GET /api/logs/errors/removals` */
export interface TemplateRemovals {
  /** When a purge last removed each project's templates, in milliseconds. */
  removals: { project: string; at: number }[];
}
