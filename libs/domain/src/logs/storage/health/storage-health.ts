import { sum } from 'es-toolkit';
import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import { damagedLinesIn } from '../blocks/block-reader.js';
import type { StorageParts } from '../parts.js';
import { IntakeWatch } from './intake-watch.js';

const PROJECTS_PER_CHECK = 50;
const NO_QUEUES = { backlog: 0, longest: 0, overLimit: 0, wrongType: 0 };

/** Measures ahead of time, so that health and metrics cost Redis nothing however often they are read. */
export class StorageHealth {
  /** `backlog` is the lines that wait for intake, over all projects. `longest` is a list or a backlog. */
  queues = NO_QUEUES;
  readonly intake: IntakeWatch;
  /** Why the last measurement failed, unless Redis was away, which has a check of its own. */
  failure: Refusal | null = null;

  /** Lines, by project. */
  private readonly damaged = new Map<string, number>();
  private nextToCheck = 0;

  constructor(readonly parts: StorageParts & { queueLimit: number }) {
    this.intake = new IntakeWatch(parts);
  }

  async measure(): Promise<void> {
    try {
      const names = await this.parts.catalog.names();
      await this.intake.check(await this.measureQueues(names));
      await this.checkDamage(names);
      this.failure = null;
    } catch (error) {
      this.intake.reset();
      if (error instanceof Refusal) this.failure = error.code === 'redis-unavailable' ? null : error;
      else this.failure = new Refusal('unavailable', 'internal-error', "See the service's own log.");
      throw error;
    }
  }

  /** Anyone can read this, so it holds counts and never a project's name. `message` is set when something is wrong. */
  report() {
    const [figures, limit] = [this.queues, this.parts.queueLimit];
    const [stalled, withoutRoom] = [this.intake.stalled.size, this.intake.withoutRoom.length];
    const damagedLines = sum([...this.damaged.values()]);
    const whenAny = (count: number, message: string) => (count > 0 ? message : undefined);
    return {
      logQueues: {
        message: whenAny(figures.overLimit, 'a log queue is longer than LOG_QUEUE_LIMIT'),
        ...figures,
        limit,
      },
      logIntake: {
        message:
          this.failure?.code ??
          whenAny(stalled, 'log lines wait and are not being stored') ??
          whenAny(withoutRoom, 'more projects have logs than LOG_MAX_PROJECTS allows'),
        stalled,
        withoutRoom,
      },
      logBlocks: { message: whenAny(damagedLines, 'stored log lines cannot be read'), damagedLines },
    };
  }

  /** Gives the projects whose lines wait for intake. */
  private async measureQueues(names: readonly string[]): Promise<string[]> {
    const { queues, policies, queueLimit } = this.parts;
    const all = await Promise.all(
      (['list', 'staging', 'open'] as const).map((queue) => queues.lengths(names, queue)),
    );
    const figures = { ...NO_QUEUES };
    const waiting = [];
    for (const project of new Set(all.flatMap((each) => [...each.keys()]))) {
      const lengths = all.map((each) => each.get(project) ?? 0);
      const length = sum(lengths.filter((each) => each > 0));
      if (policies(project).storage === 'indexed' && length > 0) {
        figures.backlog += length;
        waiting.push(project);
      }
      if (length > queueLimit) figures.overLimit++;
      if (lengths[0] === -1) figures.wrongType++;
      figures.longest = Math.max(figures.longest, length);
    }
    this.queues = figures;
    return waiting;
  }

  /** Gathers the marks that readers on any replica have put on damaged blocks, a few projects at a time. */
  private async checkDamage(names: readonly string[]): Promise<void> {
    const start = this.nextToCheck < names.length ? this.nextToCheck : 0;
    this.nextToCheck = start + PROJECTS_PER_CHECK;
    const due = new Set([...this.damaged.keys(), ...names.slice(start, this.nextToCheck)]);
    await inParallel([...due], async (project) => {
      const lines = damagedLinesIn(await this.parts.reader.directory(project));
      if (lines > 0) this.damaged.set(project, lines);
      else this.damaged.delete(project);
    });
  }
}
