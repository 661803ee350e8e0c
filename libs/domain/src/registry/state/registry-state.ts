import type { Silence } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { RegistryPolicy, StateWrite } from '../ports.js';
import type { History, Instance, ProjectRecord, Removal, SingleValues, Versions } from './stored-values.js';

const INSTANCES_OF = 'instance:';
const INITIAL: SingleValues = {
  watch: { at: 0, by: '' },
  cursors: { shared: null, inbox: null },
  blindSpans: [],
  rejections: { count: 0, samples: [] },
  floods: [],
  cluster: null,
};

/** Immutable records by key. Every write is reported, so that it can be committed or taken back. */
export class Table<T> extends Map<string, T> {
  constructor(private readonly beforeWrite: (key: string) => void) {
    super();
  }

  override set(key: string, value: T): this {
    this.beforeWrite(key);
    return super.set(key, value);
  }

  override delete(key: string): boolean {
    if (this.has(key)) this.beforeWrite(key);
    return super.delete(key);
  }

  /** Makes a record what is stored, with no report. */
  restore(key: string, stored: T | null | undefined): void {
    if (stored == null) super.delete(key);
    else super.set(key, stored);
  }
}

/** One replica's copy of everything that the registry stores, with the writes that it has yet to commit. */
export class RegistryState {
  private readonly tables = new Map<string, Table<unknown>>();
  /** By table and key, what each uncommitted write replaced. */
  private readonly replaced = new Map<string, Map<string, unknown>>();
  private touched = new Set<string>();

  readonly projects = this.table<ProjectRecord>('project');
  readonly histories = this.table<History>('history');
  readonly removals = this.table<Removal>('removal');
  readonly versions = this.table<Versions>('versions');
  readonly logOnlySilences = this.table<Silence>('log-only-silence');
  private readonly singles = this.table<unknown>('single');

  /** By project, until when its status need not be looked at. It is not stored, and a write to the project ends it. */
  readonly restingUntil = new Map<string, Millis>();

  /** How many records the next commit holds. */
  uncommittedCount = 0;

  /** The policy is not stored. It is here because every rule that reads the state needs it too. */
  constructor(readonly policy: RegistryPolicy) {}

  instancesOf(projectName: string): Table<Instance> {
    return this.table(INSTANCES_OF + projectName);
  }

  /** Changes some fields of a project's record. */
  updateProject(projectName: string, fields: ProjectRecord): void {
    this.projects.set(projectName, { ...this.projects.get(projectName), ...fields });
  }

  read<K extends keyof SingleValues>(key: K): SingleValues[K] {
    return (this.singles.get(key) as SingleValues[K] | undefined) ?? INITIAL[key];
  }

  write<K extends keyof SingleValues>(key: K, value: SingleValues[K]): void {
    this.singles.set(key, value);
  }

  /** Takes in what was committed. */
  apply(writes: readonly StateWrite[]): void {
    for (const [name, key, value] of writes) {
      this.table(name).restore(key, value);
      const projectName = projectOfRecord(name, key);
      if (projectName === undefined) continue;
      this.touched.add(projectName);
      this.restingUntil.delete(projectName);
    }
  }

  /** Takes the uncommitted writes back and returns them, so that nobody reads what may never be stored. */
  takeUncommitted(): StateWrite[] {
    const writes: StateWrite[] = [];
    for (const [name, replaced] of this.replaced) {
      const table = this.table(name);
      for (const [key, before] of replaced) {
        writes.push([name, key, table.get(key) ?? null]);
        table.restore(key, before);
      }
      if (name.startsWith(INSTANCES_OF) && table.size === 0) this.tables.delete(name);
    }
    this.replaced.clear();
    this.uncommittedCount = 0;
    return writes;
  }

  /** The projects that committed writes have changed since the last call. */
  takeTouched(): Set<string> {
    const { touched } = this;
    this.touched = new Set();
    for (const name of touched)
      if (this.instancesOf(name).size === 0) this.tables.delete(INSTANCES_OF + name);
    return touched;
  }

  /** Another area may keep tables here, so that its writes are committed together with the registry's. */
  table<T>(name: string): Table<T> {
    let table = this.tables.get(name);
    if (!table) this.tables.set(name, (table = new Table((key) => this.trackWrite(name, key))));
    return table as Table<T>;
  }

  private trackWrite(name: string, key: string): void {
    this.restingUntil.delete(projectOfRecord(name, key) ?? '');
    let replaced = this.replaced.get(name);
    if (!replaced) this.replaced.set(name, (replaced = new Map<string, unknown>()));
    if (replaced.has(key)) return;
    replaced.set(key, this.table(name).get(key));
    this.uncommittedCount++;
  }
}

/** What a rule about one project works on. */
export type ProjectContext = { state: RegistryState; projectName: string; now: Millis };

/** Undefined unless the record is a project or one of its instances. */
function projectOfRecord(table: string, key: string): string | undefined {
  if (table === 'project') return key;
  return table.startsWith(INSTANCES_OF) ? table.slice(INSTANCES_OF.length) : undefined;
}

/** The silence in force. One that was set before a project's first heartbeat goes on after it. */
export function silenceOf(state: RegistryState, projectName: string, now: Millis): Silence | undefined {
  const silence = state.projects.get(projectName)?.silence ?? state.logOnlySilences.get(projectName);
  return silence && silence.until > now ? silence : undefined;
}
