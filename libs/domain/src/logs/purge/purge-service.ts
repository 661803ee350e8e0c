import {
  iso,
  SECOND,
  wildcardCovers,
  type Purge,
  type PurgeAccepted,
  type PurgePreview,
  type Purges,
} from '@bls/protocol';
import { pick } from 'es-toolkit';
import { inScope, may, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { isoOrNull } from '../../time/index.js';
import { passesEverything } from '../query/filter/log-filter.js';
import { storeArrivedLines } from './arrived-lines.js';
import { MAX_RUNNING_PURGES, type PurgeParts, type PurgeState } from './ports.js';
import { previewPurge } from './purge-preview.js';
import { queryRule, type PurgeQuery } from './purge-rule.js';
import { scopeText, type PurgeJob } from './purge-scope.js';

type Request = (PurgeQuery & { project: string; all?: boolean }) | { userId: string; project?: string[] };

const AT_START = { start: 0, next: 0, end: 0, removed: 0, removedRecords: 0, unreadable: 0 };

/** Takes requests to purge and to erase, and says how they are going. `PurgeRunner` does the work. */
export class PurgeService {
  constructor(private readonly parts: PurgeParts) {}

  async preview(caller: Caller, request: Request): Promise<PurgePreview> {
    const job = jobOf(caller, request);
    let preview: PurgePreview | undefined;
    try {
      return (preview = await previewPurge(this.parts, job));
    } finally {
      // A count can confirm a masked user id, so it is on record who asked.
      const outcome = preview ? { lines: preview.matched } : { status: 'failed' };
      this.parts.audit(`${actionOf(job)}.dry-run`, { ...audited(caller, job), ...outcome });
    }
  }

  async start(caller: Caller, request: Request): Promise<PurgeAccepted> {
    const { store, newId, audit, time } = this.parts;
    const job = jobOf(caller, request);
    const lines = job.erasure ? {} : await storeArrivedLines(this.parts, job.project);
    const purge = { ...AT_START, ...job, ...lines, id: newId(), requestedAt: await time.now() };
    // Written first, so that a purge whose reply is lost is on record too.
    audit(actionOf(job), { ...audited(caller, job), purgeId: purge.id });
    if (await store.add({ ...purge, requestedBy: caller.name, status: 'running', stage: 'lines' }))
      return { purgeId: purge.id };
    const message = `${MAX_RUNNING_PURGES} purges are running. Wait until one has ended.`;
    throw new Refusal('rate-limited', 'too-many-purges', message, { retryAfterMs: 5 * SECOND });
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
    const ended = (await this.parts.store.all()).filter(({ endedAt, removed }) => endedAt && removed > 0);
    const covers = ({ project, erasure }: PurgeState, name: string) =>
      erasure ? (erasure.named?.includes(name) ?? inScope(erasure.scope, name)) : project === name;
    return (name) => isoOrNull(ended.find((purge) => covers(purge, name))?.endedAt) ?? undefined;
  }
}

/** Refuses a request that the caller may not make, or that would take every line by mistake. */
function jobOf(caller: Caller, request: Request): PurgeJob {
  for (const project of [request.project ?? []].flat()) requireAccess(caller, 'logs:purge', project);
  if ('userId' in request) {
    const erasure = { scope: scopeOf(caller, 'logs:purge'), named: request.project };
    return { project: '', erasure, selection: { userId: request.userId } };
  }
  const { project, query, from, to, all } = request;
  const filter = queryRule(request, []).candidates;
  // A blank query is most often a variable that was never set.
  const isBlank = passesEverything(filter) || (query !== undefined && filter.terms.length === 0);
  if (all || !isBlank) return { project, selection: { query, from, to } };
  throw invalidField(
    'query',
    'query is empty. Give a query or a time range. To purge every line, send all: true.',
  );
}

const actionOf = ({ erasure }: PurgeJob) => (erasure ? 'logs.erase' : 'logs.purge');

function audited({ name: caller }: Caller, job: PurgeJob) {
  const { userId, query = '', from, to } = job.selection ?? {};
  const selection = job.erasure ? { userId } : { from, to, hasQuery: query.trim() !== '' };
  return { caller, project: scopeText(job), ...selection };
}

function wirePurge(purge: PurgeState): Purge {
  const { stage, start, next, end } = purge;
  return {
    purgeId: purge.id,
    project: scopeText(purge),
    erasure: purge.erasure && true,
    ...pick(purge, ['status', 'stage', 'removed', 'removedRecords', 'requestedBy', 'reason', 'why']),
    progress: stage === 'lines' ? (next - start) / Math.max(end - start, 1) : 1,
    requestedAt: iso(purge.requestedAt),
    endedAt: isoOrNull(purge.endedAt) ?? undefined,
  };
}
