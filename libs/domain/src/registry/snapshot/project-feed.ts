import type { ProjectEvents } from '@bls/protocol';
import { pick } from 'es-toolkit';
import { SECOND } from '../../time/index.js';
import { projectPage, rejectedWithin, selectProjects } from './project-query.js';
import type { SnapshotVersion } from './project-snapshot.js';

const SEEN_EVERY = 5 * SECOND;

type FeedEvent = { [E in keyof ProjectEvents]: { event: E; data: ProjectEvents[E] } }[keyof ProjectEvents];

/**
 * What one viewer has yet to be told. It compares versions and queues nothing, so a slow viewer costs no
 * memory and misses only states that no longer hold.
 */
export class ProjectFeed {
  private shown = new Set<string>();
  /** The versions as of which changes, and times of heartbeats, were last sent. */
  private sent: { changes: SnapshotVersion; times: SnapshotVersion } | undefined;

  constructor(
    private readonly scope: readonly string[],
    private readonly names?: readonly string[],
  ) {}

  eventsFor(version: SnapshotVersion): FeedEvent[] {
    const { sent, scope, names: name } = this;
    const { asOf, stale } = version;
    if (!sent) {
      const data = projectPage(version, scope, { name, limit: Infinity });
      this.shown = new Set(data.projects.map(({ projectName }) => projectName));
      this.sent = { changes: version, times: version };
      return [{ event: 'snapshot', data }];
    }

    const events: FeedEvent[] = [];
    const { changed, removed } = this.changesSince(sent.changes.number, version);
    const rejected = rejectedWithin(version, scope);
    const isSame = rejected === rejectedWithin(sent.changes, scope) && stale === sent.changes.stale;
    if (changed.length + removed.length > 0 || !isSame)
      events.push({ event: 'change', data: { changed, removed, rejected, asOf, stale } });
    sent.changes = version;
    if (asOf - sent.times.asOf < SEEN_EVERY) return events;

    const projects = selectProjects(version, scope, { name })
      .filter(({ updatedIn }) => updatedIn > sent.times.number)
      .map(({ project }) => pick(project, ['projectName', 'lastActiveAt', 'lastSeenAt']));
    sent.times = version;
    return [...events, { event: 'seen', data: { projects, asOf } }];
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
}
