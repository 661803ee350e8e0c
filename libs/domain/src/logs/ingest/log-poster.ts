import { MAX_PROJECT_NAME_LENGTH, type LeftOutCause, type LogsAccepted } from '@bls/protocol';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import { projectNameFault } from '../../text/index.js';
import { SECOND } from '../../time/index.js';
import { cutToLimit } from '../line/line-limit.js';
import type { StorageParts } from '../storage/parts.js';
import { projectTag } from '../storage/project-tag.js';
import type { IntakePace } from './intake-pace.js';
import { describeLeftOut, refusalOf } from './left-out.js';
import type { RoutedLines } from './line-router.js';
import type { IntakeEvents, LeftOut, LeftOutLines } from './ports.js';

const MAX_PROJECTS_PER_BODY = 1000;
const PROJECTS_AT_ONCE = 16;
/** A retried body is known by its parts, so it must be cut at the same places as before. */
const [PART_LINES, PART_BYTES] = [1000, 320 * 1024];

export interface LogPosterParts extends StorageParts {
  leftOut: LeftOutLines;
  events: IntakeEvents;
  pace: IntakePace;
  maxBacklog: number;
}

/**
 * Appends lines that came over HTTP to their projects' lists, as a producer would have. A `batchId` is the same for
 * a request that is sent again, and for no other.
 */
export class LogPoster {
  constructor(private readonly parts: LogPosterParts) {}

  /** For a producer that names its project, in either storage mode. */
  async post(
    caller: Caller,
    project: string,
    lines: readonly Uint8Array[],
    batchId?: string,
  ): Promise<LogsAccepted> {
    requireAccess(caller, 'logs:write', project);
    if (lines.length === 0) return { accepted: 0, repeated: false };
    if (!(await this.parts.catalog.add([project])))
      throw refusalOf({ project, cause: 'too-many-projects', lines: lines.length });
    const repeated = await this.append(project, lines, batchId, { maxLength: this.parts.maxBacklog });
    return { accepted: lines.length, repeated };
  }

  /** For a shipper. It drops a batch that is refused, so one project's fault leaves out only that project's lines. */
  async ship(caller: Caller, routed: RoutedLines, batchId?: string): Promise<LogsAccepted> {
    if (routed.size > MAX_PROJECTS_PER_BODY) {
      const message = `The body has lines of more than ${MAX_PROJECTS_PER_BODY} projects. Check LOG_PROJECT_FIELDS.`;
      throw new Refusal('too-large', 'too-many-projects', message);
    }
    const causes = await this.obstacles(caller, [...routed.keys()]);
    const moved = await this.moveToDefault(causes);
    const taken = [...routed].filter(([project]) => !causes.has(project));
    // The backlogs were checked before any line was appended, so that a refused body can be sent again whole.
    const append = ([project, lines]: (typeof taken)[number]) => {
      const into = moved.has(project) ? this.parts.catalog.defaultProject : project;
      const id = batchId && (into === project ? batchId : `${batchId}.${projectTag(project)}`);
      return this.append(into, lines, id, { shipped: this.parts.policies(into).storage === 'list' });
    };
    const repeats = await inParallel(taken, append, PROJECTS_AT_ONCE);
    const accepted = taken.reduce((total, [, lines]) => total + lines.length, 0);
    const repeated = repeats.length > 0 && repeats.every(Boolean);

    const leftOut = [...causes].map(([name, cause]): LeftOut => {
      const project = name.slice(0, MAX_PROJECT_NAME_LENGTH);
      return { project, cause, lines: routed.get(name)?.length ?? 0 };
    });
    if (!leftOut[0]) return { accepted, repeated };
    if (!repeated) await this.report(leftOut);
    if (taken.length === 0) throw refusalOf(leftOut[0]);
    const described = leftOut.map((each) => ({ ...each, detail: describeLeftOut(each) }));
    return { accepted, repeated, leftOut: described };
  }

  /** The projects whose lines cannot be stored, and why. Throws when the sender should try again later. */
  private async obstacles(caller: Caller, projects: string[]): Promise<Map<string, LeftOutCause>> {
    const { queues, catalog, policies, maxBacklog } = this.parts;
    const causes = new Map<string, LeftOutCause>();
    let remaining = projects;
    const leaveOut = (cause: LeftOutCause, applies: (project: string) => boolean) => {
      for (const project of remaining) if (applies(project)) causes.set(project, cause);
      remaining = remaining.filter((project) => !causes.has(project));
    };
    leaveOut('invalid-name', (project) => projectNameFault(project) !== null);
    leaveOut('forbidden', (project) => !may(caller, 'logs:write', project));

    const lengths = await queues.lengths(remaining, 'list');
    leaveOut('not-a-list', (project) => lengths.get(project) === -1);
    const isFull = (project: string) => (lengths.get(project) ?? 0) >= maxBacklog;
    // Nothing empties a producer's own list, so a retry would hold up the other projects for ever.
    leaveOut('list-storage', (project) => isFull(project) && policies(project).storage === 'list');
    for (const project of remaining) if (isFull(project)) throw this.listFull(project);
    if (remaining.length > 0 && !(await catalog.add(remaining))) {
      const known = new Set(await catalog.names());
      leaveOut('too-many-projects', (project) => !known.has(project));
    }
    return causes;
  }

  /**
   * Takes the projects that have no room in the catalog out of `causes`: the default project keeps their lines.
   * It does not keep those of a project with other masks, which it would show in clear.
   */
  private async moveToDefault(causes: Map<string, LeftOutCause>): Promise<Set<string>> {
    const { catalog, queues, policies, maxBacklog } = this.parts;
    const { defaultProject } = catalog;
    const hasSameMasks = (project: string) =>
      JSON.stringify(policies(project).masks) === JSON.stringify(policies(defaultProject).masks);
    const moved = [...causes.keys()].filter(
      (name) => causes.get(name) === 'too-many-projects' && hasSameMasks(name),
    );
    if (moved.length === 0) return new Set();
    await catalog.add([defaultProject]);
    const waiting = (await queues.lengths([defaultProject], 'list')).get(defaultProject) ?? 0;
    if (waiting >= maxBacklog) throw this.listFull(defaultProject);
    for (const project of moved) causes.delete(project);
    return new Set(moved);
  }

  private async report(leftOut: readonly LeftOut[]): Promise<void> {
    const { events, leftOut: store } = this.parts;
    for (const { cause, lines } of leftOut) events.leftOut(cause, lines);
    // The other lines are already stored, and an error now would make the shipper send them again.
    await store.add(leftOut).catch((error: unknown) => events.failed(leftOut[0]?.project ?? '', error));
  }

  /** Gives whether all the lines had been appended before. */
  private async append(
    project: string,
    lines: readonly Uint8Array[],
    batchId: string | undefined,
    { maxLength = Number.MAX_SAFE_INTEGER, shipped = false },
  ): Promise<boolean> {
    const { lists, policies, pace } = this.parts;
    pace.posted(project, lines.length);
    let repeated = true;
    for (const [index, part] of inShortSteps(lines.map(cutToLimit)).entries()) {
      const outcome = await lists.append(project, policies(project).push, {
        lines: part,
        shipped,
        idempotencyKey: batchId && `${batchId}.${index}`,
        // A body that was begun is finished, so that a refusal means that none of it was taken.
        maxLength: index === 0 ? maxLength : Number.MAX_SAFE_INTEGER,
      });
      if (outcome === 'full') throw this.listFull(project);
      repeated &&= outcome === 'repeated';
    }
    return repeated;
  }

  private listFull(project: string): Refusal {
    const { policies, maxBacklog } = this.parts;
    const fix = policies(project).storage === 'list' ? 'Set LOG_MAX_LINES' : 'Check that intake runs';
    const message = `The log list of ${project} holds ${maxBacklog} lines (LOG_MAX_BACKLOG). ${fix}, then send again.`;
    return new Refusal('rate-limited', 'log-list-full', message, { retryAfterMs: 5 * SECOND });
  }
}

/** Parts that Redis takes without holding up its other clients. */
function inShortSteps(lines: readonly Uint8Array[]): Uint8Array[][] {
  const parts: Uint8Array[][] = [];
  let part: Uint8Array[] = [];
  let bytes = Infinity;
  for (const line of lines) {
    if (part.length === PART_LINES || bytes >= PART_BYTES) {
      parts.push((part = []));
      bytes = 0;
    }
    part.push(line);
    bytes += line.length;
  }
  return parts;
}
