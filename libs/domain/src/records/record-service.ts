import type { Permission, RecordsAccepted, RecordsErased } from '@bls/protocol';
import { sum, sumBy } from 'es-toolkit';
import { inScope, requireAccess, scopeOf, type Caller } from '../access/index.js';
import { inParallel } from '../concurrency/index.js';
import { invalidField } from '../refusal/index.js';
import type { RecordParts } from './parts.js';
import type { OperationRecords } from './ports.js';
import { readPostedRecords } from './posted-records.js';
import { readUserId, RECORD_LIMITS } from './record.js';

interface RecordPost {
  project: string;
  body: string;
  /** The same only for a retry of the same body. */
  batchId: string;
}

/** Erases and posts users' records. */
export class RecordService {
  constructor(private readonly parts: RecordParts) {}

  async erase(caller: Caller, named: string[] | undefined, writtenId: string): Promise<RecordsErased> {
    const [{ store, masked, audit }, userId] = [this.parts, requestedUserId(writtenId)];
    const projects = await projectsFor(store, caller, 'records:erase', named);
    // Written first, so that an erasure that fails halfway is on record too.
    const covered = named ?? scopeOf(caller, 'records:erase');
    audit('records.erase', { caller: caller.name, userId, projects: covered });
    const counts = await inParallel(projects, (project) => masked.erase({ project, userId }));
    return { userId, erased: sum(counts) };
  }

  async post(caller: Caller, { project, body, batchId }: RecordPost): Promise<RecordsAccepted> {
    const { masked, policyOf, time, events } = this.parts;
    requireAccess(caller, 'records:write', project);
    const { zone, keepPerUser } = policyOf(project);
    const arrivedAt = await time.now();
    const records = readPostedRecords(body, zone, arrivedAt).map((content, index) => ({
      ...content,
      source: 'post' as const,
      sourceId: batchId + index.toString(36).padStart(2, '0'),
    }));
    if (records.length > 0)
      events.added('post', await masked.add({ project, records, keepPerUser, arrivedAt }));
    const omittedFields = sumBy(records, (record) => record.omittedFields ?? 0);
    return { accepted: records.length, ...(omittedFields > 0 && { omittedFields }) };
  }
}

/** The named projects, or else all with records that are in the caller's scope; in a steady order. */
export async function projectsFor(
  store: OperationRecords,
  caller: Caller,
  permission: Permission,
  named: readonly string[] | undefined,
): Promise<string[]> {
  for (const project of named ?? []) requireAccess(caller, permission, project);
  const scope = scopeOf(caller, permission);
  const projects = named ?? (await store.projects()).map(({ project }) => project);
  return [...new Set(projects)].filter((project) => inScope(scope, project)).sort();
}

export function requestedUserId(written: string): string {
  const userId = readUserId(written);
  if (userId !== null) return userId;
  throw invalidField('userId', `userId must be text of 1 to ${RECORD_LIMITS.userId} characters.`);
}
