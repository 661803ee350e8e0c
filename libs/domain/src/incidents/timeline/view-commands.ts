import type { Command, Span, TimelineEntry } from '@bls/protocol';
import { uniq, uniqBy } from 'es-toolkit';
import { groupedBy } from '../../text/index.js';
import { DAY, type Millis } from '../../time/index.js';
import type { TimelineSources } from '../ports.js';
import { followsChange, RELATED_WITHIN } from './timeline-entries.js';

/** A problem that has lasted for days still follows the command before it. */
const LOOKBACK = 7 * DAY;
const MOST_LOOKUPS = 8;

/** Some commands of a project. */
export interface FoundCommands {
  commands: Command[];
  /** Every command that was open between this time and the end of the view is among them. */
  wholeSince: Millis;
  /** A command of the view, or one before a problem in it, may be missing. */
  lacksSome: boolean;
}

/** Reads the newest commands in and before a view, of the `only` project or of all. Gives each project's part. */
export async function readCommands(sources: TimelineSources, only: string | undefined, view: Span) {
  const from = Math.max(0, view.from - LOOKBACK);
  const newest = await sources.commands(only, { ...view, from });
  // An old command can halt within the view. Newer ones from before the view must not crowd it out.
  const isCrowded = newest.more && newest.commands.some(({ createdAt }) => createdAt < view.from);
  const inView = isCrowded ? await sources.commands(only, view) : newest;
  const byProject = groupedBy(merged([newest, inView]), ({ projectName }) => projectName);
  return (project: string): FoundCommands => ({
    commands: byProject.get(project) ?? [],
    wholeSince: inView.more ? Infinity : newest.more ? view.from : from,
    lacksSome: inView.more,
  });
}

/** Adds the project's commands from just before each problem or recovery, where `found` may lack them. */
export async function withCommandsBefore(
  sources: TimelineSources,
  project: string,
  entries: TimelineEntry[],
  found: FoundCommands,
): Promise<FoundCommands> {
  const uncovered = entries.filter(
    (entry) => followsChange(entry) && entry.at - RELATED_WITHIN < found.wholeSince,
  );
  // Entries that are close in time share a request.
  const periods = uniq(uncovered.map(({ at }) => at - (at % RELATED_WITHIN)));
  const lookUp = (start: Millis) =>
    sources.commands(project, { from: Math.max(0, start - RELATED_WITHIN), to: start + RELATED_WITHIN });
  const answers = await Promise.all(periods.slice(-MOST_LOOKUPS).map(lookUp));
  const isCut = periods.length > MOST_LOOKUPS || answers.some(({ more }) => more);
  return { ...found, commands: merged([found, ...answers]), lacksSome: found.lacksSome || isCut };
}

/** A refused command changed nothing, and is on no timeline. */
function merged(lists: { commands: Command[] }[]): Command[] {
  const all = lists.flatMap(({ commands }) => commands).filter(({ refusal }) => !refusal);
  return uniqBy(all, ({ commandId }) => commandId);
}
