import {
  wildcardCovers,
  type Purge,
  type PurgeAccepted,
  type PurgePreview,
  type Purges,
} from '@bls/protocol';
import { inScope, may, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { SECOND, type Clock } from '../../time/index.js';
import { passesEverything } from '../query/filter/log-filter.js';
import { storeArrivedLines } from './arrived-lines.js';
import { MAX_RUNNING_PURGES, type ErasureScope, type PurgeAuditEntry, type PurgeState } from './ports.js';
import { previewPurge } from './purge-preview.js';
import { queryRule, type PurgeQuery } from './purge-rule.js';
import { projectsOf, scopeText, type PurgeParts } from './purge-scope.js';

export interface PurgeSelection extends PurgeQuery {
  project: string;
  all?: boolean;
}

export interface ErasureSelection {
  userId: string;
  project?: string[];
}

type Job = Pick<PurgeState, 'project' | 'erasure' | 'selection'> & Partial<PurgeState>;

const AT_START = { start: 0, next: 0, end: 0, removed: 0, removedRecords: 0, unreadable: 0 };

/** Takes requests to purge and to erase, and says how they are going. `PurgeRunner` does the work. */
export class PurgeService {
  constructor(private readonly parts: PurgeParts & { time: Clock; newId: () => string }) {}

  async preview(caller: Caller, request: PurgeSelection): Promise<PurgePreview> {
    this.check(caller, request);
    await this.parts.history.projects();
    const preview = await previewPurge(this.parts, [request.project], request);
    // A count can confirm a masked user id, so it is on record who asked.
    this.parts.audit({ action: 'logs.purge.dry-run', ...audited(caller, request), lines: preview.matched });
    return preview;
  }

  async start(caller: Caller, request: PurgeSelection): Promise<PurgeAccepted> {
    const { project, query, from, to } = request;
    this.check(caller, request);
    const lines = await storeArrivedLines(this.parts, project);
    return this.add(
      { project, selection: { query, from, to }, ...lines },
      { action: 'logs.purge', ...audited(caller, request) },
    );
  }

  async previewErasure(caller: Caller, { userId, project: named }: ErasureSelection): Promise<PurgePreview> {
    const erasure = erasureScope(caller, named);
    const project = scopeText({ project: '', erasure });
    this.parts.audit({ action: 'logs.erase.dry-run', caller: caller.name, project, userId });
    return previewPurge(this.parts, await projectsOf(this.parts, erasure), { userId });
  }

  async erase(caller: Caller, { userId, project: named }: ErasureSelection): Promise<PurgeAccepted> {
    const job = { project: '', erasure: erasureScope(caller, named), selection: { userId } };
    return this.add(job, { action: 'logs.erase', caller: caller.name, project: scopeText(job), userId });
  }

  async list(caller: Caller): Promise<Purges> {
    const own = scopeOf(caller, 'logs:purge');
    const maySee = ({ project, erasure }: PurgeState) =>
      erasure && !erasure.named
        ? erasure.scope.every((pattern) => own.some((each) => wildcardCovers(each, pattern)))
        : (erasure?.named ?? [project]).every((name) => may(caller, 'logs:purge', name));
    const purges = (await this.parts.store.all()).filter(maySee);
    return { purges: purges.sort((a, b) => b.requestedAt - a.requestedAt).map(wirePurge) };
  }

  async get(caller: Caller, purgeId: string): Promise<Purge> {
    const purge = (await this.list(caller)).purges.find((each) => each.purgeId === purgeId);
    if (purge) return purge;
    throw new Refusal('not-found', 'unknown-purge', 'There is no purge with this id, or it ended long ago.');
  }

  /** When a purge last removed lines, for each project that it covered. */
  async lastPurges(): Promise<(project: string) => string | undefined> {
    const ended = (await this.parts.store.all())
      .filter(({ endedAt, removed }) => endedAt && removed > 0)
      .map((purge) => ({ ...purge, endedAt: wirePurge(purge).endedAt }));
    return (name) =>
      ended.find(({ project, erasure }) =>
        erasure ? (erasure.named?.includes(name) ?? inScope(erasure.scope, name)) : project === name,
      )?.endedAt;
  }

  private async add(job: Job, entry: PurgeAuditEntry): Promise<PurgeAccepted> {
    const { store, newId, audit, time } = this.parts;
    const [id, requestedAt] = [newId(), await time.now()];
    // Written first, so that a purge whose reply is lost is on record too.
    audit({ ...entry, purgeId: id });
    const purge = { ...AT_START, ...job, id, requestedBy: entry.caller, requestedAt };
    if (await store.add({ ...purge, status: 'running', stage: 'lines' })) return { purgeId: id };
    const message = `${MAX_RUNNING_PURGES} purges are running. Wait until one has ended.`;
    throw new Refusal('rate-limited', 'too-many-purges', message, { retryAfterMs: 5 * SECOND });
  }

  private check(caller: Caller, request: PurgeSelection): void {
    const { project, query, all } = request;
    requireAccess(caller, 'logs:purge', project);
    const filter = queryRule(request, []).candidates;
    // A blank query is most often a variable that was never set.
    if (!all && (passesEverything(filter) || (query !== undefined && filter.terms.length === 0)))
      throw invalidField(
        'query',
        'query is empty. Give a query or a time range. To purge every line, send all: true.',
      );
  }
}

function erasureScope(caller: Caller, named: string[] | undefined): ErasureScope {
  for (const project of named ?? []) requireAccess(caller, 'logs:purge', project);
  return { scope: scopeOf(caller, 'logs:purge'), named };
}

function audited(caller: Caller, { project, query = '', from, to }: PurgeSelection) {
  return { caller: caller.name, project, from, to, hasQuery: query.trim() !== '' };
}

function wirePurge(purge: PurgeState): Purge {
  const { status, stage, removed, removedRecords, requestedBy, start, next, end, endedAt, reason, why } =
    purge;
  return {
    purgeId: purge.id,
    project: scopeText(purge),
    erasure: purge.erasure && true,
    status,
    removed,
    removedRecords,
    stage,
    progress: stage === 'lines' ? (next - start) / Math.max(end - start, 1) : 1,
    requestedBy,
    requestedAt: new Date(purge.requestedAt).toISOString(),
    endedAt: endedAt === undefined ? undefined : new Date(endedAt).toISOString(),
    reason,
    why,
  };
}
