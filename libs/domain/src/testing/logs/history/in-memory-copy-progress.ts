import type { CopyBatch, CopyProgress, LineNumber, LineRange, ProjectProgress } from '../../../logs/index.js';
import type { LogMemoryState } from '../log-memory-state.js';

export class InMemoryCopyProgress implements CopyProgress {
  batches = new Map<string, CopyBatch>();
  isBegun = false;
  projects = new Map<string, ProjectProgress>();

  private resentAt = 0;
  private readonly seenBy = new Map<string, ReadonlyMap<string, ProjectProgress>>();

  constructor(private readonly memory: LogMemoryState) {}

  hasBegun(): Promise<boolean> {
    return Promise.resolve(this.isBegun);
  }

  pending(): Promise<CopyBatch[]> {
    return Promise.resolve([...this.batches.values()]);
  }

  begin(batch: CopyBatch, seen: ReadonlyMap<string, ProjectProgress>): Promise<boolean> {
    const busy = [...this.batches.values()].flatMap(({ ranges }) => ranges.map(({ project }) => project));
    const isFree = batch.ranges.every(
      ({ project }) => !busy.includes(project) && this.isAsSeen(project, seen),
    );
    if (isFree) this.batches.set(batch.id, batch);
    if (isFree) this.seenBy.set(batch.id, seen);
    this.isBegun ||= isFree;
    return Promise.resolve(isFree);
  }

  resend({ id }: CopyBatch): Promise<boolean> {
    if (this.batches.has(id)) this.resentAt = this.memory.clock.time;
    return Promise.resolve(this.batches.has(id));
  }

  sinceResend(): Promise<number> {
    return Promise.resolve(this.memory.clock.time - this.resentAt);
  }

  finish({ id, ranges }: CopyBatch): Promise<void> {
    if (this.batches.delete(id))
      for (const { project, end } of ranges)
        if (this.isAsSeen(project, this.seenBy.get(id)))
          this.projects.set(project, { ...this.of(project), copiedTo: end });
    return Promise.resolve();
  }

  all(): Promise<Map<string, ProjectProgress>> {
    return Promise.resolve(new Map(this.projects));
  }

  copiedTo(project: string): Promise<LineNumber> {
    return Promise.resolve(this.of(project).copiedTo);
  }

  addLost(project: string, lines: number): Promise<void> {
    this.projects.set(project, { ...this.of(project), lost: this.of(project).lost + lines });
    return Promise.resolve();
  }

  clearLost(project: string): Promise<void> {
    if (this.projects.has(project)) this.projects.set(project, { ...this.of(project), lost: 0 });
    return Promise.resolve();
  }

  setReturned(project: string, lines: LineRange | null): Promise<void> {
    this.projects.set(project, { ...this.of(project), returned: lines ?? undefined });
    return Promise.resolve();
  }

  forget(projects: readonly string[]): Promise<void> {
    for (const project of projects) this.projects.delete(project);
    return Promise.resolve();
  }

  storedEnds(projects: readonly string[]): Promise<LineNumber[]> {
    return Promise.resolve(projects.map((project) => this.memory.of(project).state.next));
  }

  private isAsSeen(project: string, seen?: ReadonlyMap<string, ProjectProgress>): boolean {
    return this.of(project).copiedTo === (seen?.get(project)?.copiedTo ?? 0);
  }

  private of(project: string): ProjectProgress {
    return this.projects.get(project) ?? { copiedTo: 0, lost: 0 };
  }
}
