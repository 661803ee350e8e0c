import type {
  Command,
  LogHistogram,
  LogSparklines,
  ProjectLogStats,
  ProjectNewErrors,
  Span,
} from '@bls/protocol';
import type { Millis } from '../../time/index.js';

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
  /** Oldest first. */
  images(project: string, span: Span, step: Millis): Promise<ImageSighting[]>;
  /** Those in which a container logged under several images. Undefined when that is not known. */
  projectsWithNewImages(span: Span): Promise<string[] | undefined>;
  /** The newest of the commands that were open in the span. */
  commands(project: string | undefined, span: Span): Promise<{ commands: Command[]; more: boolean }>;
}
