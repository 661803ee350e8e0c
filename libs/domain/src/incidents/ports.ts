import type {
  AlertKind,
  AlertMessage,
  Span,
  LogHistogram,
  LogSparklines,
  ProjectLogStats,
  ProjectNewErrors,
  Command,
  LogAlertRule,
  LogMeasure,
  LogMeasureSeries,
} from '@bls/protocol';
import type { Millis } from '../time/index.js';

export interface AlertChannel {
  name: string;
  type: 'webhook' | 'alertmanager';
  language: 'en' | 'zh';
  /** Name patterns. */
  projects: string[];
  /** A project must carry all of these. */
  labels: Record<string, string>;
  kinds: AlertKind[];
  /** The body, in whose texts `{{title}}` and the like are filled in. */
  template?: unknown;
  signature?: { kind: string };
}

export type WebhookAnswer =
  { kind: 'answered'; httpStatus: number; body: string } | { kind: 'unanswered'; reason: string };

export interface AlertWebhooks {
  /** Posts JSON to the channel's address, which is a secret and so never part of an answer. */
  post(channel: string, id: AlertMessage['id'], body: unknown): Promise<WebhookAnswer>;
}

/** A container logged under this image in the step of time that begins `at`. */
export interface ImageSighting {
  at: Millis;
  container: string;
  image: string;
}

export type Since = { from: Millis; to?: Millis; after?: string };

/** What the other services know of the past. With no project, the answer is about all. A call that gets no good answer throws a `Refusal`. */
export interface TimelineSources {
  /** Both by arrival. */
  histogram(project: string, span: Span, buckets: number): Promise<LogHistogram>;
  sparklines(to: Millis, step: Millis, buckets: number): Promise<LogSparklines>;
  logStats(project?: string): Promise<ProjectLogStats[]>;
  /** The messages of some of the error lines in the span. */
  errorMessages(project: string, span: Span): Promise<string[]>;
  newErrors(project: string | undefined, since: Since, limit: number): Promise<ProjectNewErrors[]>;
  /** Oldest first. Null when not every line was read. */
  images(project: string, span: Span, step: Millis): Promise<ImageSighting[] | null>;
  /** Those in which a container logged under several images. Undefined when that is not known. */
  projectsWithNewImages(span: Span): Promise<string[] | undefined>;
  /** The newest of the commands that were open in the span. */
  commands(project: string | undefined, span: Span): Promise<{ commands: Command[]; more: boolean }>;
}

/** What the config file asks for. */
export interface LogAlertPolicy {
  every: Millis;
  of(projectName: string): { rules: readonly LogAlertRule[]; onNewError: boolean };
  /** The projects whose own entries ask for an alert, and whether a `match` entry does. */
  configured(): { names: string[]; byPattern: boolean };
}

/** A call that gets no good answer throws a `Refusal`. */
export interface LogAlertSources extends Pick<TimelineSources, 'newErrors'> {
  measure(project: string, rule: LogAlertRule): Promise<LogMeasure>;
  measurePast(project: string, rule: LogAlertRule): Promise<LogMeasureSeries>;
  /** The message of the newest line that matches. */
  newestMessage(project: string, query: string): Promise<string | undefined>;
  /** Whether any stored line matches. Undefined when not every line could be read. */
  hasLine(project: string, query: string): Promise<boolean | undefined>;
  /** The newest commands that wait for a person. */
  waitingCommands(phase: 'pending_approval' | 'halted'): Promise<Command[]>;
}
