import type { ProjectEvents } from '@bls/protocol';
import { pick } from 'es-toolkit';
import { SECOND, type Millis } from '../../time/index.js';
import { projectPage, rejectedWithin, selectProjects } from './project-query.js';
import type { SnapshotVersion } from './project-snapshot.js';

const SEEN_EVERY = 5 * SECOND;

type ProjectFeedEvent = {
  [E in keyof ProjectEvents]: { event: E; data: ProjectEvents[E] };
}[keyof ProjectEvents];

/**
 * What one viewer has yet to be told. It compares versions and queues nothing, so a slow viewer costs no
 * memory and misses only states that no longer hold.
 */
export class ProjectFeed {
  private shown = new Set<string>();
  private lastSent: { version: number; rejected: number; stale: boolean } | null = null;
  private seen: { version: number; at: Millis } = { version: 0, at: 0 };

  constructor(
    private readonly scope: readonly string[],
    private readonly names?: readonly string[],
  ) {}

  eventsFor(version: SnapshotVersion): ProjectFeedEvent[] {
    const { lastSent } = this;
    const rejected = rejectedWithin(version, this.scope);
    this.lastSent = { version: version.number, rejected, stale: version.stale };
    if (!lastSent) return [this.snapshot(version)];

    const { changed, removed } = this.changesSince(lastSent.version, version);
    const events: ProjectFeedEvent[] = [];
    const { asOf, stale } = version;
    if (changed.length + removed.length > 0 || rejected !== lastSent.rejected || stale !== lastSent.stale)
      events.push({ event: 'change', data: { changed, removed, rejected, asOf, stale } });
    if (version.asOf - this.seen.at >= SEEN_EVERY) events.push(this.heartbeatsSinceLastSent(version));
    return events;
  }

  private snapshot(version: SnapshotVersion): ProjectFeedEvent {
    const data = projectPage(version, this.scope, { name: this.names, limit: Infinity });
    this.shown = new Set(data.projects.map(({ projectName }) => projectName));
    this.seen = { version: version.number, at: version.asOf };
    return { event: 'snapshot', data };
  }

  private changesSince(since: number, version: SnapshotVersion) {
    if (!this.names && version.changedIn <= since) return { changed: [], removed: [] };
    const changed = selectProjects(version, this.scope, { name: this.names })
      .filter(({ updatedIn, changedIn }) => (this.names ? updatedIn : changedIn) > since)
      .map(({ project }) => project);
    const removed = [...this.shown].filter((name) => !version.byName.has(name));
    for (const name of removed) this.shown.delete(name);
    for (const { projectName } of changed) this.shown.add(projectName);
    return { changed, removed };
  }

  private heartbeatsSinceLastSent(version: SnapshotVersion): ProjectFeedEvent {
    const projects = selectProjects(version, this.scope, { name: this.names })
      .filter(({ updatedIn }) => updatedIn > this.seen.version)
      .map(({ project }) => pick(project, ['projectName', 'lastActiveAt', 'lastSeenAt']));
    this.seen = { version: version.number, at: version.asOf };
    return { event: 'seen', data: { projects, asOf: version.asOf } };
  }
}
