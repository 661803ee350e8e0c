import type { HistoryRemoval, HistoryReport, ProjectHistoryStats } from '@bls/protocol';
import { inScope, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { DAY, type Millis, isoOrNull } from '../../time/index.js';
import { EVERY_LINE } from '../query/filter/log-filter.js';
import { uncopiedLines, type Uncopied } from './copy/copy-backlog.js';
import type { HistoryCopier } from './copy/history-copier.js';
import { ALL_LINES } from './line-ranges.js';
import { LogHistory } from './log-history.js';
import type { HistoryParts } from './parts.js';

/** A day's lines are dropped together, so the oldest outlast their age by up to two days. */
const DROPPED_WITHIN: Millis = 2 * DAY;

export const NO_HISTORY: HistoryReport = { enabled: false, bytes: null, lag: 0, projects: [] };

/** Reports on history, and removes lines from it. */
export class HistoryAdmin {
  constructor(
    private readonly parts: HistoryParts,
    private readonly copier: HistoryCopier,
  ) {}

  async report(
    caller: Caller,
    permission: 'logs:read' | 'doctor:read' = 'logs:read',
  ): Promise<HistoryReport> {
    const { store, extents, progress } = this.parts;
    const scope = scopeOf(caller, permission);
    const [known] = await Promise.all([progress.all(), extents.failure ? null : extents.refresh()]);
    const uncopied = await uncopiedLines(this.parts, known);
    const waiting = uncopied.filter(({ directory }) => inScope(scope, directory.project));
    const waitingLines = new Map(waiting.map(({ directory, lines }) => [directory.project, lines]));
    const names = [...new Set([...(extents.known?.keys() ?? []), ...known.keys(), ...waitingLines.keys()])];
    const projects = names
      .filter((project) => inScope(scope, project))
      .map((project): ProjectHistoryStats => {
        const extent = extents.known?.get(project);
        return {
          project,
          lines: extent?.lines ?? 0,
          rawBytes: extent?.rawBytes ?? 0,
          oldestAt: isoOrNull(extent?.firstArrival),
          newestAt: isoOrNull(extent?.lastArrival),
          maxAge: this.parts.guard.maxAgeOf(project),
          waiting: waitingLines.get(project) ?? 0,
          lost: known.get(project)?.lost ?? 0,
        };
      });
    const seesAll = projects.length === names.length;
    return {
      enabled: true,
      problem: extents.failure?.message,
      bytes: seesAll && !extents.failure ? await store.diskBytes() : null,
      lag: lagOf(waiting),
      projects: projects.sort((a, b) => b.rawBytes - a.rawBytes),
    };
  }

  /** What waits for the copy over all projects, for metrics. */
  async measureBacklog(): Promise<{ lines: number; lag: Millis }> {
    const waiting = await uncopiedLines(this.parts, await this.parts.progress.all());
    return { lines: waiting.reduce((total, { lines }) => total + lines, 0), lag: lagOf(waiting) };
  }

  /** Lines that Redis still holds stay there until its own limits remove them. */
  async removeProject(caller: Caller, project: string): Promise<HistoryRemoval> {
    requireAccess(caller, 'projects:remove', project);
    const { extents } = this.parts;
    await this.copier.finishPending(project);
    const { lines: removed = 0, end = 0 } = (await extents.now()).get(project) ?? {};
    await new LogHistory(this.parts).remove({ project, filter: EVERY_LINE, ranges: [{ start: 0, end }] });
    await extents.refresh();
    await this.parts.progress.clearLost(project);
    this.parts.audit('logs.history.remove', { caller: caller.name, project, removed });
    return { removed };
  }

  /** History drops each day by the age that it was copied with. This deletes what a shorter age has left over. */
  async removeExpired(): Promise<void> {
    const [{ extents, progress, catalog, ages, time }, history] = [this.parts, new LogHistory(this.parts)];
    const [now, known, names] = [await time.now(), await progress.all(), new Set(await catalog.names())];
    await progress.forget([...known.keys()].filter((project) => !names.has(project)));
    await extents.whenTried();
    for (const { project, firstArrival } of extents.known?.values() ?? []) {
      const arrivedBefore = now - (ages(project) ?? Infinity);
      if (firstArrival < arrivedBefore - DROPPED_WITHIN)
        await history.remove({ project, filter: EVERY_LINE, ranges: ALL_LINES, arrivedBefore });
    }
  }
}

function lagOf(waiting: readonly Uncopied[]): Millis {
  return waiting.reduce((longest, { directory, since }) => Math.max(longest, directory.now - since), 0);
}
