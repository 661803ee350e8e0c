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

/** What the other services know of a project's past. A call that gets no good answer throws a `Refusal`. */
export interface TimelineSources {
  /** By arrival. */
  histogram(project: string, span: Span, buckets: number): Promise<LogHistogram>;
  logStats(project: string): Promise<ProjectLogStats | undefined>;
  /** The messages of some of the error lines in the span. */
  errorMessages(project: string, span: Span): Promise<string[]>;
  newErrors(
    project: string,
    since: { from: Millis; to?: Millis; after?: string },
    limit: number,
  ): Promise<ProjectNewErrors>;
  /** Oldest first. */
  images(project: string, span: Span, step: Millis): Promise<ImageSighting[]>;
  /** The newest of the commands that were open in the span. */
  commands(project: string | undefined, span: Span): Promise<{ commands: Command[]; more: boolean }>;
}

/** The same for all projects at once. */
export interface OverviewSources extends TimelineSources {
  /** By arrival. */
  sparklines(to: Millis, step: Millis, buckets: number): Promise<LogSparklines>;
  allLogStats(): Promise<ProjectLogStats[]>;
  allNewErrors(since: { from: Millis; to?: Millis }, limit: number): Promise<ProjectNewErrors[]>;
  /** Those in which a container logged under several images. Undefined when that is not known. */
  projectsWithNewImages(span: Span): Promise<string[] | undefined>;
}
