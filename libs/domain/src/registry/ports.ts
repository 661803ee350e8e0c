import type { DoctorQuery, DoctorReport, ServiceHealth, ServiceName } from '@bls/protocol';
import type { Millis } from '../time/index.js';

export interface ProjectPolicy {
  offlineAfter: Millis;
  /** Where it is set, it decides the status in place of the project's workloads. */
  minInstances?: number;
  labels?: Record<string, string>;
  /** Pods in other namespaces belong to other projects. Absent for any namespace. */
  namespaces?: readonly string[];
}

export interface RegistryPolicy {
  of(projectName: string): ProjectPolicy;
  /** Gives the same value until some project's policy may have changed. */
  version(): unknown;
  forgetAfter: Millis;
  fadeAfter: Millis;
  maxProjects: number;
  maxInstances: number;
  maxInstancesPerProject: number;
  /** Heartbeats a minute, for each instance, above which a project floods the list. */
  floodRate: number;
}

/** One record to store, or with a null value to delete. */
export type StateWrite = [table: string, key: string, value: unknown];

export interface StateUpdate {
  version: string;
  now: Millis;
  /** The writes are the whole state, because the caller's version was too old to continue from. */
  whole: boolean;
  writes: StateWrite[];
}

export interface RegistryStateStore {
  /** What has been committed since `version`; null asks for everything. */
  pull(version: string | null): Promise<StateUpdate>;
  /** Stores all the writes, or none when `version` is no longer the newest. Gives the new version, or null. */
  commit(version: string, writes: readonly StateWrite[], whenFull: WhenFull): Promise<string | null>;
}

/** What a commit does while Redis is at its memory limit. */
export type WhenFull = 'refuse' | 'write';

/** A place in a list that others push to and trim. Only the list that gave it can read it. */
export type ListCursor = Record<string, unknown>;

export interface HeartbeatPage {
  now: Millis;
  /** In order of arrival. */
  entries: string[];
  /** How many of the first entries may have been read before, because the place was lost. */
  repeated: number;
  /** How many of the first entries were pushed to the head of the list instead of its tail. */
  pushedAtHead: number;
  reachedEnd: boolean;
  /** The place after this page. `landmark` is an entry, if any, that has never occurred before. */
  cursorAfter(landmark: number | null): ListCursor;
}

export interface HeartbeatList {
  length(): Promise<number>;
  /** A bounded page of the entries that follow the cursor. Reading changes nothing. */
  read(cursor: ListCursor | null): Promise<HeartbeatPage>;
  /**
   * Takes one page of entries from before the cursor off the head, and moves those that `keeps` picks to
   * the tail, in one step. Gives false when there was none, or when a producer trimmed the list meanwhile.
   */
  dropOldest(cursor: ListCursor | null, keeps: (entry: string) => boolean): Promise<boolean>;
}

/** `shared` is the producers' list. `inbox` takes heartbeats over HTTP where we may not write to that one. */
export type HeartbeatLists = Record<'shared' | 'inbox', HeartbeatList>;

export interface HeartbeatSink {
  /** Appends the entries, unless the sender is past its rate limit. */
  append(sender: string, entries: readonly string[]): Promise<void>;
}

/** The services, as asked over HTTP. A call that gets no good answer throws a `Refusal`, except `health`. */
export interface Services {
  health(service: ServiceName): Promise<ServiceHealth>;
  doctorReport(service: Exclude<ServiceName, 'registry'>, query: DoctorQuery): Promise<DoctorReport>;
  projectsWithLogs(): Promise<string[]>;
  hasLogsSince(projectName: string, time: Millis): Promise<boolean>;
}
