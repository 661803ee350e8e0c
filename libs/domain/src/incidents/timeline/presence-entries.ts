import {
  overlapLength,
  REPLACED_SILENCE,
  type Span,
  type TimelineEntry,
  type TimelineEvent,
} from '@bls/protocol';
import { sum } from 'es-toolkit';
import { SECOND, type Millis } from '../../time/index.js';

/** Instance events of one kind become one entry while they are this close to the first, whose time it shows. */
const GROUP_WITHIN = 2 * SECOND;

export const INSTANCE_TROUBLES = ['instance-silent', 'instance-restarted', 'instance-waiting'];

export interface PresenceFacts {
  events: TimelineEvent[];
  /** The instances that the registry lists now. */
  instanceIds: string[];
  /** The silence after which an instance of this project is offline. */
  offlineAfter: Millis;
  now: Millis;
}

/** The registry's own events, with how long each outage lasted. */
export function presenceEntries(facts: PresenceFacts): TimelineEntry[] {
  const events = facts.events.toSorted((a, b) => a.at - b.at);
  const blindTimes = events.flatMap((event) =>
    event.kind === 'blind' && event.cause !== 'kubernetes' ? { from: event.at, to: event.until } : [],
  );
  const endOfSilence = (instanceId: string, since: Millis) =>
    events.find(
      (event) =>
        event.at > since &&
        'instanceId' in event &&
        event.instanceId === instanceId &&
        !INSTANCE_TROUBLES.includes(event.kind),
    )?.at ?? (facts.instanceIds.includes(instanceId) ? Infinity : since + REPLACED_SILENCE);

  const [first, second] = events.filter((event) => event.kind === 'status');
  const isStarting =
    first?.previous === null &&
    first.status === 'degraded' &&
    second?.status !== 'offline' &&
    (second?.at ?? facts.now) - first.at < facts.offlineAfter;

  return grouped(events).map((entry) => {
    if (isStarting && (entry === first || entry === second)) return { ...entry, starting: true };
    let end;
    if (entry.kind === 'instance-silent')
      end = Math.max(...entry.instances.map((instanceId) => endOfSilence(instanceId, entry.at)));
    else if (entry.kind === 'status' && entry.status !== 'online')
      end = events.find(({ kind, at }) => kind === 'status' && at > entry.at)?.at ?? Infinity;
    else return entry;
    const lasted = { from: entry.at, to: Math.min(end, facts.now) };
    // Only a pod has a reason, and Kubernetes reported it.
    const nearBlindTime =
      !('reason' in entry && entry.reason) && isNearBlindTime(lasted, blindTimes, facts.offlineAfter);
    return { ...entry, until: end === Infinity ? null : end, nearBlindTime };
  });
}

/** Producers cannot send heartbeats over HTTP while the console is down, and need one interval to resume. */
function isNearBlindTime(silence: Span, blindTimes: Span[], offlineAfter: number): boolean {
  const observed = silence.to - silence.from - sum(blindTimes.map((blind) => overlapLength(blind, silence)));
  return (
    observed <= offlineAfter &&
    blindTimes.some(({ from, to }) => silence.to >= from && silence.from <= to + offlineAfter)
  );
}

function grouped(events: TimelineEvent[]): TimelineEntry[] {
  const entries: TimelineEntry[] = [];
  const open = new Map<string, { instances: string[]; at: Millis }>();
  for (const event of events) {
    if (event.kind === 'version-changed') continue;
    if (!('instanceId' in event)) {
      entries.push(event);
      continue;
    }
    const { instanceId, ...facts } = event;
    const key = [
      event.kind,
      event.kind === 'instance-appeared' && event.version,
      event.kind === 'instance-restarted' && event.restarts,
      event.reason,
    ].join(' ');
    const latest = open.get(key);
    if (latest && event.at - latest.at <= GROUP_WITHIN && !latest.instances.includes(instanceId)) {
      latest.instances.push(instanceId);
    } else {
      const instances = [instanceId];
      open.set(key, { instances, at: event.at });
      entries.push({ ...facts, instances });
    }
  }
  return entries;
}
