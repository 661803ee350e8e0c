import type { ProjectEvents } from '@bls/protocol';
import { SECOND, type Millis } from '../../time/index.js';
import type { BoardEdition } from './project-board.js';
import { projectPage, rejectedWithin, selectProjects } from './project-query.js';

const SEEN_EVERY = 5 * SECOND;

export type ProjectFeedEvent = {
  [E in keyof ProjectEvents]: { event: E; data: ProjectEvents[E] };
}[keyof ProjectEvents];

/**
 * What one viewer has yet to be told. It compares editions and queues nothing, so a slow viewer costs no
 * memory and misses only states that no longer hold.
 */
export class ProjectFeed {
  private shown = new Set<string>();
  private told: { edition: number; rejected: number; stale: boolean } | null = null;
  private seen: { edition: number; at: Millis } = { edition: 0, at: 0 };

  constructor(
    private readonly scope: readonly string[],
    private readonly names?: readonly string[],
  ) {}

  eventsFor(edition: BoardEdition): ProjectFeedEvent[] {
    const { told } = this;
    const rejected = rejectedWithin(edition, this.scope);
    this.told = { edition: edition.number, rejected, stale: edition.stale };
    if (!told) return [this.snapshot(edition)];

    const { changed, removed } = this.changesSince(told.edition, edition);
    const events: ProjectFeedEvent[] = [];
    if (changed.length + removed.length > 0 || rejected !== told.rejected || edition.stale !== told.stale) {
      events.push({
        event: 'change',
        data: { changed, removed, rejected, asOf: edition.asOf, stale: edition.stale },
      });
    }
    if (edition.asOf - this.seen.at >= SEEN_EVERY) events.push(this.beatsSinceLastTold(edition));
    return events;
  }

  private snapshot(edition: BoardEdition): ProjectFeedEvent {
    const data = projectPage(edition, this.scope, { name: this.names, limit: Infinity });
    this.shown = new Set(data.projects.map(({ projectName }) => projectName));
    this.seen = { edition: edition.number, at: edition.asOf };
    return { event: 'snapshot', data };
  }

  private changesSince(since: number, edition: BoardEdition) {
    if (!this.names && edition.changedIn <= since) return { changed: [], removed: [] };
    const changed = selectProjects(edition, this.scope, { name: this.names })
      .filter(({ beatIn, changedIn }) => (this.names ? beatIn : changedIn) > since)
      .map(({ project }) => project);
    const removed = [...this.shown].filter((name) => !edition.byName.has(name));
    for (const name of removed) this.shown.delete(name);
    for (const { projectName } of changed) this.shown.add(projectName);
    return { changed, removed };
  }

  private beatsSinceLastTold(edition: BoardEdition): ProjectFeedEvent {
    const projects = selectProjects(edition, this.scope, { name: this.names })
      .filter(({ beatIn }) => beatIn > this.seen.edition)
      .map(({ project: { projectName, lastActiveAt, lastSeenAt } }) => ({
        projectName,
        lastActiveAt,
        lastSeenAt,
      }));
    this.seen = { edition: edition.number, at: edition.asOf };
    return { event: 'seen', data: { projects, asOf: edition.asOf } };
  }
}
