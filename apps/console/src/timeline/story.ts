import type { Command, InstanceEventKind, TimelineEvent } from '@bls/protocol';
import { MINUTE, SECOND, type Span } from '../time/durations.js';
import type { Surge } from './error-surges.js';

/** Changes of one kind that follow each other this closely are told as one. */
const TOGETHER = 15 * SECOND;
/** After this long, what happens is no longer told as following a command or a deploy. */
const AFTERMATH = 15 * MINUTE;
/** A surge's start is known to about a second, so it can seem to precede the command that it follows. */
const ONSET_ERROR = SECOND;

export interface ExplainedSurge extends Surge {
  /** The message of one of its first errors. */
  sample?: string;
}

type InstanceChange = { kind: InstanceEventKind | 'version-changed'; instances: string[]; version?: string };

export type Happening = { at: number } & (
  | { kind: 'command'; command: Command }
  | { kind: 'halted'; command: Command }
  | { kind: 'surge'; surge: ExplainedSurge }
  | { kind: 'calm' }
  | InstanceChange
  | Extract<TimelineEvent, { kind: 'status' | 'silenced' | 'unsilenced' | 'blind' }>
);

/** `after` is the latest command or new version before it. That is an order in time, and no proof of cause. */
export type Beat = Happening & { after?: Happening };

/** When the first target was sent the command; undefined when none was. */
export function firstSentAt({ results }: Command): number | undefined {
  const times = results.flatMap(({ sentAt }) => sentAt ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Everything that happened within the span, oldest first. `calmBy` is the latest time at which a surge counts as over. */
export function tellStory(
  span: Span,
  events: TimelineEvent[],
  commands: Command[],
  surges: ExplainedSurge[],
  calmBy: number,
): Beat[] {
  const fromCommands = commands.flatMap((command): Happening[] => [
    { kind: 'command', at: firstSentAt(command) ?? command.createdAt, command },
    ...command.events
      .filter(({ type }) => type === 'halted')
      .map(({ at }) => ({ kind: 'halted' as const, at, command })),
  ]);
  const fromSurges = surges.flatMap((surge): Happening[] => {
    const near = fromCommands.find(
      ({ kind, at }) => kind === 'command' && at > surge.from && at - surge.from < ONSET_ERROR,
    );
    const began: Happening = { kind: 'surge', at: Math.max(near?.at ?? surge.from, span.from), surge };
    return surge.to <= calmBy ? [began, { kind: 'calm', at: surge.to }] : [began];
  });

  let change: Happening | undefined;
  return [...fromCommands, ...fromSurges, ...grouped(events)]
    .sort((a, b) => a.at - b.at || Number(a.kind === 'status') - Number(b.kind === 'status'))
    .map((happening): Beat => {
      if (isChange(happening)) return (change = happening);
      const follows =
        change && happening.at - change.at <= AFTERMATH && (isTrouble(happening) || isRelief(happening));
      return follows ? { ...happening, after: change } : happening;
    })
    .filter(({ at }) => at >= span.from && at <= span.to);
}

function grouped(events: TimelineEvent[]): Happening[] {
  const happenings: Happening[] = [];
  const open = new Map<string, { group: InstanceChange; lastAt: number }>();
  for (const event of events.toSorted((a, b) => a.at - b.at)) {
    if (!('instanceId' in event)) {
      happenings.push(event);
      continue;
    }
    const { kind, at, instanceId, version } = event;
    const key = `${kind} ${kind === 'version-changed' || kind === 'instance-appeared' ? version : ''}`;
    const latest = open.get(key);
    if (latest && at - latest.lastAt <= TOGETHER && !latest.group.instances.includes(instanceId)) {
      latest.group.instances.push(instanceId);
      latest.lastAt = at;
    } else {
      const group = { kind, at, version, instances: [instanceId] };
      open.set(key, { group, lastAt: at });
      happenings.push(group);
    }
  }
  return happenings;
}

function isChange(happening: Happening): boolean {
  return happening.kind === 'command'
    ? firstSentAt(happening.command) !== undefined
    : happening.kind === 'version-changed';
}

export function isTrouble(happening: Happening): boolean {
  if (happening.kind === 'status') return happening.status !== 'online';
  return ['surge', 'instance-silent', 'halted'].includes(happening.kind);
}

function isRelief(happening: Happening): boolean {
  if (happening.kind === 'status') return happening.status === 'online' && happening.previous !== null;
  return happening.kind === 'calm' || happening.kind === 'instance-returned';
}

/** The latest trouble as a short chain: what came before it, what went wrong, and whether it has passed. */
export function latestIncident(story: Beat[]): Beat[] {
  const troubles = story.filter(isTrouble);
  const opening = troubles.findLast((trouble, index) => {
    const previous = troubles[index - 1];
    if (!previous || trouble.at - previous.at > AFTERMATH) return true;
    // A new command after things had settled opens a new incident.
    const { after } = trouble;
    return (
      after !== undefined &&
      story.some(
        (beat) => isRelief(beat) && beat.at > previous.at && beat.at < trouble.at && after.at > previous.at,
      )
    );
  });
  if (!opening) return [];

  const since = story.slice(story.indexOf(opening));
  const firstOfEachKind = since
    .filter(isTrouble)
    .filter((beat, index, all) => all.findIndex((other) => sameKind(beat, other)) === index);
  const reliefs = since.slice(since.findLastIndex(isTrouble)).filter(isRelief);
  return [opening.after, ...firstOfEachKind, reliefs.at(-1)].filter((beat) => beat !== undefined);
}

function sameKind(a: Happening, b: Happening): boolean {
  return a.kind === 'status' && b.kind === 'status' ? a.status === b.status : a.kind === b.kind;
}
