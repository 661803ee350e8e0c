import { Refusal } from '../../refusal/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import { inParallel } from '../../concurrency/index.js';
import type { StorageParts } from '../storage/parts.js';
import { projectTag } from '../storage/project-tag.js';
import type { IntakePace } from './intake-pace.js';
import type { IngestReplicas, IntakeEvents } from './ports.js';
import type { ProjectIntake } from './project-intake.js';

export const INTAKE_POLL: Millis = 200;
const REVIEW_EVERY: Millis = SECOND;
const PROJECTS_AT_ONCE = 16;

export interface IntakeRoundsParts extends StorageParts {
  intake: ProjectIntake;
  pace: IntakePace;
  ingestReplicas: IngestReplicas;
  events: IntakeEvents;
  replica: string;
}

/** Gives each of this replica's projects one block a round, so a flood in one delays the others by one block. */
export class IntakeRounds {
  private mine: string[] = [];
  private reviewedAt = -Infinity;
  /** The projects that had lines since the last review. */
  private readonly served = new Set<string>();

  constructor(private readonly parts: IntakeRoundsParts) {}

  /** Returns when no lines are left that it knows of. */
  async run(stop: { readonly aborted: boolean }): Promise<void> {
    const { intake, clock } = this.parts;
    let polledAt = -Infinity;
    let due: string[];
    do {
      const polls = clock.elapsed() - polledAt >= INTAKE_POLL;
      if (polls) polledAt = clock.elapsed();
      due = [...new Set([...(polls ? await this.poll() : []), ...intake.unfinished])];
      await inParallel(due, (project) => this.serve(project), PROJECTS_AT_ONCE);
    } while (due.length > 0 && !stop.aborted);
  }

  /** Lets the other replicas take over this one's projects at once. */
  leave(): Promise<void> {
    return this.parts.ingestReplicas.checkOut(this.parts.replica);
  }

  private async poll(): Promise<string[]> {
    const { queues, clock, pace } = this.parts;
    const left = clock.elapsed() - this.reviewedAt >= REVIEW_EVERY ? await this.review() : [];
    const listed = await queues.lengths(this.mine, 'list');
    const waiting = pace.waiting(listed);
    return [...left, ...listed].flatMap(([project, length]) =>
      length > 0 && !waiting.has(project) ? project : [],
    );
  }

  /** Works out this replica's projects again. Finds open events, and lines that a failure or a crash left in staging. */
  private async review(): Promise<[project: string, length: number][]> {
    const { ingestReplicas, catalog, policies, queues, clock, replica, intake } = this.parts;
    const [replicas, names] = await Promise.all([ingestReplicas.checkIn(replica), catalog.names()]);
    // Redis may have been emptied since the last review. A search of all projects would then miss these lines.
    const known = new Set(this.served.size > 0 ? names : []);
    const lost = [...this.served].filter((project) => !known.has(project));
    if (lost.length > 0) await catalog.add(lost);
    this.served.clear();
    const isMine = (project: string) =>
      policies(project).storage === 'indexed' && ownerOf(project, replicas) === replica;
    const mine = names.filter(isMine);
    // The same array lets the adapter keep the keys that it worked out.
    if (mine.length !== this.mine.length || mine.some((name, at) => name !== this.mine[at])) this.mine = mine;
    for (const project of intake.unfinished) if (!isMine(project)) intake.unfinished.delete(project);
    this.reviewedAt = clock.elapsed();
    const [staged, open] = await Promise.all([
      queues.lengths(this.mine, 'staging'),
      queues.lengths(this.mine, 'open'),
    ]);
    return [...staged, ...open];
  }

  private async serve(project: string): Promise<void> {
    this.served.add(project);
    this.parts.pace.served(project);
    try {
      await this.parts.intake.storeNext(project);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'redis-unavailable') throw error;
      this.parts.events.failed(project, error);
    }
  }
}

/** Rendezvous hashing: when a replica comes or goes, only its own share moves. */
export function ownerOf(project: string, replicas: readonly string[]): string | undefined {
  if (replicas.length < 2) return replicas[0];
  const weights = replicas.map((replica) => parseInt(projectTag(project + replica), 36));
  return replicas[weights.indexOf(Math.max(...weights))];
}
