import type { CappedRecords, EmptyRecords, LogLine, RecordLineQuery, RecordsPage } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import { inScope, requireAccess, scopeOf, type Caller } from '../access/index.js';
import { inParallel } from '../concurrency/index.js';
import { wireLine } from '../logs/index.js';
import { invalidField, Refusal } from '../refusal/index.js';
import type { RecordParts } from './parts.js';
import type { RecordPeriod, UserHolding } from './ports.js';
import { projectsFor, requestedUserId } from './record-service.js';
import { positionOf, wireRecord } from './record.js';

const MAX_NAMED_PROJECTS = 20;

interface RecordPageRequest extends RecordPeriod {
  userId: string;
  pageIndex: number;
  pageSize: number;
}

type Holding = UserHolding & { project: string };

/** Reads a user's records, says why there are none, and opens a record's log line. */
export class RecordLookups {
  constructor(private readonly parts: RecordParts) {}

  async page(caller: Caller, named: string[] | undefined, request: RecordPageRequest): Promise<RecordsPage> {
    const { store, masked, audit } = this.parts;
    const userId = requestedUserId(request.userId);
    if ((request.from ?? 0) > (request.to ?? Infinity)) throw invalidField('from', 'from is later than to.');
    const projects = await projectsFor(store, caller, 'records:read', named);
    const scope = scopeOf(caller, 'records:read');
    audit('records.lookup', { caller: caller.name, userId, projects: named ?? scope });

    const holdings = await inParallel(projects, async (project) => ({
      project,
      ...(await masked.holding({ project, userId }, request)),
    }));
    const page = await this.readPage(holdings, { ...request, userId });
    const capped = holdings.flatMap((holding) => this.cappedIn(holding));
    if (capped.length > 0) page.capped = capped;
    if (page.records.length > 0) return page;

    const isAskedFor = (project: string) => (named ? named.includes(project) : inScope(scope, project));
    const { reason, projects: about } = await this.whyEmpty(page, request, holdings, isAskedFor);
    return { ...page, empty: { reason, projects: about.slice(0, MAX_NAMED_PROJECTS) } };
  }

  /** Serves only a line that one of the user's records was read from, so it needs no access to logs. */
  async line(caller: Caller, { project, position, ...query }: RecordLineQuery): Promise<LogLine> {
    const { masked, audit, lookup } = this.parts;
    requireAccess(caller, 'records:read', project);
    const userId = requestedUserId(query.userId);
    audit('records.lookup', { caller: caller.name, userId, projects: [project] });
    const records = await masked.read({ project, userId });
    if (!records.map(positionOf).includes(position)) {
      const message = 'This user has no record that was read from that line. Look the user up again.';
      throw new Refusal('not-found', 'unknown-record', message);
    }
    return wireLine(await lookup.lineAt(project, position));
  }

  /** Newest first. Equal times keep the order of the projects. */
  private async readPage(holdings: Holding[], request: RecordPageRequest): Promise<RecordsPage> {
    const { userId, pageIndex, pageSize, from, to } = request;
    const total = sumBy(holdings, ({ inPeriod }) => inPeriod);
    const start = (pageIndex - 1) * pageSize;
    const holders = holdings.filter(({ inPeriod }) => inPeriod > 0 && start < total);
    const candidates = await inParallel(holders, async ({ project }) => {
      const records = await this.parts.masked.read({ project, userId }, { from, to }, start + pageSize);
      return records.map((record) => ({ project, record }));
    });
    const records = candidates
      .flat()
      .sort((a, b) => b.record.startTime - a.record.startTime)
      .slice(start, start + pageSize)
      .map(({ project, record }) => wireRecord(project, record, positionOf(record)));
    return { records, total, pageIndex, pageSize };
  }

  private cappedIn({ project, total, oldest, capped }: Holding): CappedRecords[] {
    const recordsPerUser = this.parts.policyOf(project).keepPerUser;
    if (oldest === null || !(capped ?? total >= recordsPerUser)) return [];
    return [{ projectName: project, recordsPerUser, oldestKept: new Date(oldest).toISOString() }];
  }

  private async whyEmpty(
    { total, capped = [] }: RecordsPage,
    { from = -Infinity }: RecordPageRequest,
    holdings: Holding[],
    isAskedFor: (project: string) => boolean,
  ): Promise<EmptyRecords> {
    const { accounting, policyOf, catalog, policies } = this.parts;
    if (total > 0) return { reason: 'past-last-page', projects: [] };

    const pastCap = capped.filter(({ oldestKept }) => from < Date.parse(oldestKept));
    if (pastCap.length > 0)
      return { reason: 'past-cap', projects: pastCap.map(({ projectName }) => projectName) };

    const holders = holdings.filter((holding) => holding.total > 0).map(({ project }) => project);
    if (holders.length > 0) return { reason: 'outside-period', projects: holders };

    const inListMode = (await catalog.names()).filter(
      (project) =>
        isAskedFor(project) && policies(project).storage === 'list' && policyOf(project).rules.length > 0,
    );
    if (inListMode.length > 0) return { reason: 'list-mode', projects: inListMode.sort() };

    const usages = await inParallel(holdings, ({ project }) => accounting.usage(project));
    const evicting = usages.filter(({ evictedUsers }) => evictedUsers > 0).map(({ project }) => project);
    return { reason: evicting.length > 0 ? 'evicted' : 'no-records', projects: evicting };
  }
}
