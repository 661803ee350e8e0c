import type { LogLine, Purge, PurgeAccepted, PurgePreview, Purges } from '@bls/protocol';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import { wireLine } from '../line/wire-line.js';
import type { LogPolicies } from '../policy.js';
import { logFilter, passesEverything, type LogFilter } from '../query/filter/log-filter.js';
import type { Scanner } from '../query/scan/ports.js';
import { SearchBudget } from '../query/search-budget.js';
import { RedisLines } from '../sources/redis/redis-lines.js';
import type { BlockDirectory } from '../storage/blocks/block-reader.js';
import type { LineNumber } from '../storage/blocks/block.js';
import { storeArrivedLines, type ArrivedLinesParts } from './arrived-lines.js';
import {
  MAX_RUNNING_PURGES,
  type PurgeAuditEntry,
  type PurgeHistory,
  type PurgeState,
  type PurgeStore,
} from './ports.js';

const SAMPLE_LINES = 5;
const DRY_RUN_TIME: Millis = 25 * SECOND;

export interface PurgeSelection {
  project: string;
  query?: string;
  from?: Millis;
  to?: Millis;
  all?: boolean;
}

export interface PurgeServiceParts extends ArrivedLinesParts {
  store: PurgeStore;
  scanner: Scanner;
  policies: LogPolicies;
  /** Null without ClickHouse. */
  history: PurgeHistory | null;
  newId: () => string;
  audit: (entry: PurgeAuditEntry) => void;
}

/** Takes requests to purge, and says how they are going. `PurgeRunner` does the work. */
export class PurgeService {
  constructor(private readonly parts: PurgeServiceParts) {}

  async preview(caller: Caller, request: PurgeSelection): Promise<PurgePreview> {
    const filter = this.filterOf(caller, request);
    const directory = await storeArrivedLines(this.parts, request.project);
    const [stored, older = 0] = await Promise.all([
      this.matchesInBlocks(directory, filter),
      this.parts.history?.count(directory, filter, firstLaterLine(directory)),
    ]);
    const matched = stored.matched + older;
    // A count confirms a masked value, so it is on record who asked.
    this.parts.audit({ action: 'logs.purge.dry-run', ...audited(caller, request), lines: matched });
    return { ...stored, matched };
  }

  async start(caller: Caller, request: PurgeSelection): Promise<PurgeAccepted> {
    const { store, newId, audit } = this.parts;
    const { project, query, from, to } = request;
    this.filterOf(caller, request);
    const directory = await storeArrivedLines(this.parts, project);
    const { first, now } = directory;
    const purge: PurgeState = {
      id: newId(),
      project,
      requestedBy: caller.name,
      requestedAt: now,
      status: 'running',
      stage: 'lines',
      selection: { query, from, to },
      start: first,
      next: first,
      end: firstLaterLine(directory),
      removed: 0,
      removedRecords: 0,
      unreadable: 0,
    };
    // Written first, so that a purge whose reply is lost is on record too.
    audit({ action: 'logs.purge', ...audited(caller, request), purgeId: purge.id });
    if (await store.add(purge)) return { purgeId: purge.id };
    const message = `${MAX_RUNNING_PURGES} purges are running. Wait until one has ended.`;
    throw new Refusal('rate-limited', 'too-many-purges', message, { retryAfterMs: 5 * SECOND });
  }

  async list(caller: Caller): Promise<Purges> {
    const purges = (await this.parts.store.all()).filter(({ project }) => may(caller, 'logs:purge', project));
    return { purges: purges.sort((a, b) => b.requestedAt - a.requestedAt).map(wirePurge) };
  }

  async get(caller: Caller, purgeId: string): Promise<Purge> {
    const purge = (await this.list(caller)).purges.find((each) => each.purgeId === purgeId);
    if (purge) return purge;
    throw new Refusal('not-found', 'unknown-purge', 'There is no purge with this id, or it ended long ago.');
  }

  private filterOf(caller: Caller, { project, query, from, to, all }: PurgeSelection): LogFilter {
    const { policies, reader } = this.parts;
    requireAccess(caller, 'logs:purge', project);
    const filter = logFilter({ query, from, to });
    // A blank query is most often a variable that was never set.
    if (!all && (passesEverything(filter) || (query !== undefined && filter.terms.length === 0)))
      throw invalidField(
        'query',
        'query is empty. Give a query or a time range. To purge every line, send all: true.',
      );
    if (policies(project).storage === 'list') throw needsIndexedStorage(project);
    return filter;
  }

  private async matchesInBlocks(directory: BlockDirectory, filter: LogFilter): Promise<PurgePreview> {
    const lines = new RedisLines(this.parts, directory, this.parts.policies(directory.project));
    const budget = new SearchBudget(this.parts.clock, DRY_RUN_TIME);
    const sample: LogLine[] = [];
    let matched = 0;
    for await (const { found, rest } of lines.down(filter, Infinity, Infinity, budget)) {
      matched += found.length;
      sample.push(...found.slice(0, SAMPLE_LINES - sample.length).map(({ line }) => wireLine(line)));
      if (rest && budget.spent) return { matched, sample, unfinished: true };
    }
    return { matched, sample, unfinished: lines.lacks.missingLines > 0 };
  }
}

export function needsIndexedStorage(project: string): Refusal {
  const message = `${project} is in list mode, where its lines stay in the producer's own list, which a purge cannot change. Set its logStorage (or LOG_STORAGE) to indexed, then purge.`;
  return new Refusal('conflict', 'needs-indexed-storage', message);
}

/** Line numbers start from the clock, in microseconds. History can hold lines that an emptied Redis has forgotten. */
function firstLaterLine({ origin, now, next }: BlockDirectory): LineNumber {
  return origin === 0 ? now * 1000 : next;
}

function audited(caller: Caller, { project, query = '', from, to }: PurgeSelection) {
  return { caller: caller.name, project, from, to, hasQuery: query.trim() !== '' };
}

function wirePurge(purge: PurgeState): Purge {
  const {
    id,
    project,
    status,
    stage,
    removed,
    removedRecords,
    requestedBy,
    start,
    next,
    end,
    endedAt,
    reason,
  } = purge;
  return {
    purgeId: id,
    project,
    status,
    removed,
    removedRecords,
    stage,
    progress: stage === 'lines' && end > start ? (next - start) / (end - start) : 1,
    requestedBy,
    requestedAt: new Date(purge.requestedAt).toISOString(),
    endedAt: endedAt === undefined ? undefined : new Date(endedAt).toISOString(),
    reason,
  };
}
