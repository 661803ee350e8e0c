export const MAX_RECORDS_PAGE_SIZE = 200;
export const MAX_RECORDS_PER_POST = 1000;
/** Characters of JSON, for all the extra fields of one posted record. */
export const MAX_RECORD_FIELDS_LENGTH = 2000;

/** One thing that an end user did. */
export interface OperationRecord {
  projectName: string;
  userId: string;
  operation: string;
  /** Empty when the producer gave none, as is `result`. */
  status: string;
  result: string;
  /** ISO 8601, in UTC. */
  startTime: string;
  /** Present when a field was over its limit and has been cut. */
  cut?: true;
  /** The position of the log line that it was read from. A posted record has none. */
  logPosition?: string;
  /** The other fields of a posted record, such as `orderId`. */
  fields?: Record<string, unknown>;
  /** How many of them did not fit in `MAX_RECORD_FIELDS_LENGTH`, and were not kept. */
  omittedFields?: number;
}

/** `GET /api/records`: newest first. `total` counts all pages. */
export interface RecordsPage {
  records: OperationRecord[];
  total: number;
  pageIndex: number;
  pageSize: number;
  /** Present when the cap has dropped older records of this user: the projects in which it has. */
  capped?: CappedRecords[];
  /** Present when `records` is empty. */
  empty?: EmptyRecords;
}

export interface CappedRecords {
  projectName: string;
  /** How many of this user's records the project keeps. */
  recordsPerUser: number;
  /** The `startTime` of the oldest one that is kept. */
  oldestKept: string;
}

/** Why a page has no records: the first reason that applies. */
export interface EmptyRecords {
  reason:
    /** `total` is above 0, and `pageIndex` is too high. */
    | 'past-last-page'
    /** The period reaches back before the oldest record that the cap has kept. */
    | 'past-cap'
    /** The user has records, but none between `from` and `to`. */
    | 'outside-period'
    /** The log lines of `projects` make no records, because they are in `list` mode. */
    | 'list-mode'
    /** `projects` have removed idle users to make room, perhaps this one. */
    | 'evicted'
    /** Nothing was recorded for exactly this id, or it was erased. */
    | 'no-records';
  /** The projects that the reason is about; at most 20. Empty for `past-last-page` and `no-records`. */
  projects: string[];
}

/** The body of `POST /api/records`: one of these, an array of them, or one a line. */
export interface PostedRecord {
  userId: string | number;
  operation: string;
  status?: string | number | boolean;
  /** Anything but text is kept as its JSON. */
  result?: unknown;
  /** When absent, the time of arrival. */
  startTime?: string | number;
  /** Any other field is kept, and comes back under `fields`. */
  [field: string]: unknown;
}

/** `POST /api/records`: 202. A body with an invalid record is refused whole. */
export interface RecordsAccepted {
  accepted: number;
  /** Present when some extra fields did not fit in `MAX_RECORD_FIELDS_LENGTH`: how many were not kept. */
  omittedFields?: number;
}

/** `DELETE /api/records` */
export interface RecordsErased {
  userId: string;
  erased: number;
}

/** For each part of a record, the metadata field that holds it. A dot steps into an object: `user.id`. */
export interface RecordFields {
  userId?: string;
  operation?: string;
  status?: string;
  result?: string;
  startTime?: string;
}

/** How log lines become records. A part that the rule does not name is read from the field of its own name. */
export interface RecordRule {
  /** Matched against the message, and then the whole line of text, such as `用户 <userId> <operation> <status>`. `<_>` skips any text. */
  template?: string;
  fields?: RecordFields;
  /** The operation of every line that fits, for messages that do not spell one out. */
  operation?: string;
}

export interface TriedLine {
  message: string;
  /** Null when the line makes no record. */
  record: OperationRecord | null;
}

/** `POST /api/records/try` */
export interface RecordRuleTrial {
  tried: number;
  matched: number;
  lines: TriedLine[];
}

export interface ProjectRecordStats {
  projectName: string;
  users: number;
  records: number;
  /** An estimate of what Redis holds for them. */
  bytes: number;
  /** Records pushed out by the cap on one user's records. */
  cappedRecords: number;
  /** Users who were idle longest, removed to keep within `RECORDS_TOTAL_SIZE` or to relieve a full Redis. */
  evictedUsers: number;
  evictedRecords: number;
  /** Users with no new record since this time may be gone. Null while none has been removed. */
  evictedIdleSince: string | null;
  /** Records of log lines that were not kept because Redis was full. */
  droppedRecords: number;
}

/** `GET /api/records/stats`: the largest project first. */
export interface RecordStats {
  projects: ProjectRecordStats[];
  /** The sum over `projects`. */
  bytes: number;
  /** `RECORDS_TOTAL_SIZE`, which all projects share. */
  budgetBytes: number;
  /** `RECORDS_PER_USER` */
  recordsPerUser: number;
}
