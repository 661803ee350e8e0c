import { logListKey } from '@bls/protocol';
import type { LogCatalog } from '../../logs/index.js';
import type { LogMemoryState, StoredProject } from './log-memory-state.js';

export class InMemoryLogCatalog implements LogCatalog {
  readonly defaultProject = 'unrouted';

  constructor(
    private readonly memory: LogMemoryState,
    private readonly maxProjects: number,
  ) {}

  names(): Promise<string[]> {
    return Promise.resolve([...this.memory.catalog].sort());
  }

  add(projects: readonly string[]): Promise<boolean> {
    const { catalog } = this.memory;
    for (const project of projects) if (this.hasRoom || project === this.defaultProject) catalog.add(project);
    return Promise.resolve(projects.every((project) => catalog.has(project)));
  }

  isFull(): Promise<boolean> {
    return Promise.resolve(!this.hasRoom);
  }

  remove(project: string): Promise<void> {
    this.memory.catalog.delete(project);
    return Promise.resolve();
  }

  async *discover(by: 'list' | 'stored'): AsyncGenerator<string[]> {
    yield await this.namesWith(by === 'list' ? hasList : ({ state }) => state.next > 0);
  }

  async *foreignKeys(): AsyncGenerator<string[]> {
    const others = [...this.memory.otherKeys].flatMap(([key, database]) => (database === 0 ? key : []));
    yield [...(await this.namesWith(hasList)).map(logListKey), ...others];
  }

  databasesOf(projects: readonly string[]): Promise<Map<string, number>> {
    const found = projects.map((name) => [name, this.memory.otherKeys.get(logListKey(name)) ?? 0] as const);
    return Promise.resolve(new Map(found.filter(([, database]) => database !== 0)));
  }

  private get hasRoom(): boolean {
    const { catalog } = this.memory;
    return catalog.size - Number(catalog.has(this.defaultProject)) < this.maxProjects;
  }

  private namesWith(holds: (stored: StoredProject) => boolean): Promise<string[]> {
    return Promise.resolve(
      [...this.memory.projects].flatMap(([name, stored]) => (holds(stored) ? name : [])),
    );
  }
}

function hasList({ list, keyType }: StoredProject): boolean {
  return list.length > 0 || keyType !== undefined;
}
