import type { Explained } from './wording/reasons.js';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export const LOG_STORAGES = ['list', 'indexed'] as const;
export type LogStorage = (typeof LOG_STORAGES)[number];

export type LevelCounts = Record<LogLevel, number>;

/** What a producer appends to its list, or sends as one line of `POST /api/logs`. Other formats are mapped. */
export interface PushedLogLine {
  id?: string;
  /** ISO 8601 */
  timestamp: string;
  level: LogLevel;
  message: string;
  metadata?: Record<string, unknown>;
}

/** A line in every answer. `GET /api/logs/line` gives one, or 410 `line-expired`. */
export interface LogLine {
  /** The producer's own id, which need not be unique; else the position, or its start. */
  id: string;
  /** The line's own time in UTC; else the time when it arrived. */
  timestamp: string;
  level: LogLevel;
  message: string;
  /** An integer that a double cannot hold is given as text, with all its digits. */
  metadata: Record<string, unknown>;
  project: string;
  /** Opaque, and unique within the project: for deep links, `/api/logs/line` and `/api/logs/context`. */
  position: string;
  /** Present when the line was over the size limit, and its end is missing. */
  cut?: true;
}

export interface MayLackLines {
  /** Present when stored lines could not be read. */
  missing?: MissingLines[];
}

export interface Hinted extends MayLackLines {
  /** Why lines that the caller expects may be absent, such as a field that no line has. */
  hints?: Explained[];
  /** The reasons of `hints` as one text. */
  hint?: string;
}

/** `GET /api/logs` */
export interface LogsPage extends Hinted {
  /** Newest first, by arrival. Projects' lines that arrived within 5 s are merged by their own times. */
  logs: LogLine[];
  /** Null at the end. */
  nextCursor: string | null;
  /** The search ran out of time before it filled the page; `nextCursor` carries on from there. */
  unfinished: boolean;
  /** Lines between the cursor and this page were trimmed by their producer or removed by retention. */
  gap: boolean;
  /** Present when stored lines could not be read. `gap` is then true as well. */
  missing?: MissingLines[];
  /**
   * On a first page: give it as `after` to `/api/logs/tail` to get exactly the lines that follow the page.
   * Null on later pages, and over more projects than one tail takes.
   */
  tailFrom: string | null;
}

/** `GET /api/logs/context`. Both lists are oldest first. */
export interface LogContext {
  before: LogLine[];
  line: LogLine;
  after: LogLine[];
  /** Present when stored lines near it could not be read. */
  missing?: MissingLines[];
}

export const LOG_EXPORT_FORMATS = ['ndjson', 'csv'] as const;
export type LogExportFormat = (typeof LOG_EXPORT_FORMATS)[number];

export const LOG_EXPORT_ORDERS = ['project', 'time'] as const;
export type LogExportOrder = (typeof LOG_EXPORT_ORDERS)[number];

/** A search that the config file names. */
export interface NamedSearch {
  name: string;
  description?: string;
  query: string;
  /** Empty for every project. */
  project: string[];
  level: LogLevel[];
  /** How far back from now, in milliseconds. */
  since?: number;
  by: string[];
  stat: string[];
  /** Fields to show as columns. */
  columns: string[];
}

/** `GET /api/logs/searches`: those whose projects the caller may read, in the order of the file. */
export interface NamedSearches {
  searches: NamedSearch[];
}
/** Lines that an answer needed and could not read, because their block in Redis is damaged or gone. */
export interface MissingLines {
  project: string;
  /** Counted before filtering. */
  count: number;
}

const SHIPPER_FIELD = new RegExp(
  `^(?:${String.raw`kubernetes[._].* k8s[._].* container[._].* pod_.* namespace_name node_name
  log\.(?:file\..*|iostream|offset) service\.(?:name|namespace|instance\.id) service_name (?:telemetry|agent|ecs)\..*
  input\.type source_type filename`.replace(/\s+/g, '|')})$`,
);

/** What a shipper says of a line's pod and file. `pod`, `namespace` and `container` repeat what matters in it. */
export function isShipperField(path: string): boolean {
  return SHIPPER_FIELD.test(path);
}

/** Whether a field tells one line of a pod from the next. A label that only repeats the container's name does not. */
export function isApplicationField(
  path: string,
  value: string,
  { metadata }: Pick<LogLine, 'metadata'>,
): boolean {
  const { namespace, pod, container } = metadata as Record<string, string | undefined>;
  if (pod === undefined) return !isShipperField(path) && !/^stream=std(?:out|err)$/.test(`${path}=${value}`);
  const isRepeated =
    /^(?:app|job|hostname|instance)$/.test(path) &&
    [pod, container, `${namespace}/${container}`].includes(value);
  return !isShipperField(path) && !isRepeated && !/^(?:namespace|pod|container|stream)$/.test(path);
}

/** The part of a position that every read agrees on. In a list, the rest names an older line, which can differ. */
export const linePlace = (position: string): string => position.split('-', 2).join('-');
