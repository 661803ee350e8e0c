import { DAY, inParallel, SECOND, type LogCatalog } from '@bls/domain';
import { LOG_LIST_SUFFIX, logListKey } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';
import { CATALOG_KEY, logKeys, projectOfStateKey, STATE_KEY_PATTERN } from '../log-keys.js';
import ADD from './add-projects.lua';
import FIND_DATABASE from './find-database.lua';

const NAMES_PER_READ = 1000;
const FRESH_FOR = SECOND;
/** A job that runs once a year still finds its old errors known. */
const GROUPS_KEPT_FOR = 400 * DAY;
/** A user's id or a project's name can end one of these keys, and so give it a producer's suffix. */
const OWN_KEY = /^bls:(format$|(logs|records|registry|commands|lease|rate|producer):)/;

export class RedisLogCatalog implements LogCatalog {
  private known = { names: [] as string[], lookup: new Set<string>(), readAt: -Infinity };
  /** Removed projects stay in the catalog while they have lines, and do not count towards its limit. */
  private removed = 0;

  constructor(
    private readonly redis: RedisStore,
    private readonly maxProjects: number,
    readonly defaultProject: string,
  ) {}

  /** The same array for as long as the names stay the same. */
  async names(): Promise<string[]> {
    if (this.isFresh) return this.known.names;
    const readAt = performance.now();
    const names: string[] = [];
    for (let page; (page = await this.namesAfter(names.at(-1))).length > 0;) {
      names.push(...page);
      if (page.length < NAMES_PER_READ) break;
    }
    const { known } = this;
    const same = names.length === known.names.length && names.every((name) => known.lookup.has(name));
    this.known = same ? { ...known, readAt } : { names, lookup: new Set(names), readAt };
    return this.known.names;
  }

  async add(projects: readonly string[]): Promise<boolean> {
    const unknown = projects.filter((project) => !(this.isFresh && this.known.lookup.has(project)));
    if (unknown.length === 0) return true;
    const all = await this.redis.script(
      ADD,
      [CATALOG_KEY],
      [this.maxProjects + this.removed, this.defaultProject, ...unknown],
    );
    this.known.readAt = -Infinity;
    return all === 1;
  }

  async isFull(): Promise<boolean> {
    const { length } = await this.names();
    return length - Number(this.known.lookup.has(this.defaultProject)) >= this.maxProjects + this.removed;
  }

  /** Asks which projects were removed only when that makes a difference. */
  async countRemoved(ask: () => Promise<string[]>): Promise<void> {
    const removed = (await this.names()).length < this.maxProjects ? [] : await ask();
    this.removed = removed.filter(
      (name) => this.known.lookup.has(name) && name !== this.defaultProject,
    ).length;
  }

  async remove(project: string): Promise<void> {
    const { batches, errors, errorsByFirst, errorsByLast, errorsEarlier } = logKeys(project);
    const groups = [errors, errorsByFirst, errorsByLast, errorsEarlier];
    await this.redis.transaction(
      [batches, ...groups],
      [['unlink', batches], ...groups.map((key) => ['pexpire', key, GROUPS_KEPT_FOR])],
    );
    await this.redis.run(CATALOG_KEY, (client) => client.zrem(CATALOG_KEY, project));
    this.known.readAt = -Infinity;
  }

  async *discover(by: 'list' | 'stored'): AsyncGenerator<string[]> {
    if (by === 'stored')
      for await (const keys of this.redis.scan(STATE_KEY_PATTERN)) yield keys.map(projectOfStateKey);
    else
      for await (const keys of this.foreignKeys(`*${LOG_LIST_SUFFIX}`))
        yield keys.map((key) => key.slice(0, -LOG_LIST_SUFFIX.length));
  }

  async *foreignKeys(pattern = '*'): AsyncGenerator<string[]> {
    for await (const keys of this.redis.scan(pattern)) yield keys.filter((key) => !OWN_KEY.test(key));
  }

  async databasesOf(projects: readonly string[]): Promise<Map<string, number>> {
    const [keyspace = ''] = await this.redis.onEachMaster((master) => master.info('keyspace'));
    const inUse = Array.from(keyspace.matchAll(/^db(\d+):/gm), ([, number]) => Number(number));
    // One of them is ours. A cluster has no other, and refuses SELECT.
    if (inUse.length < 2) return new Map();
    const found = await inParallel(
      projects,
      async (project) =>
        [project, await this.redis.script<number>(FIND_DATABASE, [logListKey(project)], inUse)] as const,
    );
    return new Map(found.filter(([, database]) => database >= 0));
  }

  private get isFresh(): boolean {
    return performance.now() - this.known.readAt < FRESH_FOR;
  }

  private namesAfter(last: string | undefined): Promise<string[]> {
    const from = last === undefined ? '-' : `(${last}`;
    return this.redis.run(CATALOG_KEY, (client) =>
      client.zrangebylex(CATALOG_KEY, from, '+', 'LIMIT', 0, NAMES_PER_READ),
    );
  }
}
