import {
  REPLACED_SILENCE,
  type InstanceEventKind,
  type ProjectInstance,
  type Span,
  type TimelineEvent,
} from '@bls/protocol';

type State = 'beating' | 'silent' | 'absent';
type InstanceEvent = Extract<TimelineEvent, { kind: InstanceEventKind }>;

export interface InstancePeriods {
  instanceId: string;
  periods: (Span & { state: Exclude<State, 'absent'> })[];
}

const TRANSITIONS: Record<InstanceEvent['kind'], [before: State, after: State]> = {
  'instance-appeared': ['absent', 'beating'],
  'instance-silent': ['beating', 'silent'],
  'instance-returned': ['silent', 'beating'],
  'instance-stopped': ['beating', 'absent'],
};

/** When each instance beat and when it was silent within the span. Those that fell silent come first. */
export function instancePeriods(
  span: Span,
  events: TimelineEvent[],
  current: ProjectInstance[],
): InstancePeriods[] {
  const changes = new Map<string, InstanceEvent[]>();
  for (const event of events
    .filter((event): event is InstanceEvent => event.kind in TRANSITIONS)
    .sort((a, b) => a.at - b.at))
    changes.set(event.instanceId, [...(changes.get(event.instanceId) ?? []), event]);
  const listed = new Map(current.map((instance) => [instance.instanceId, instance]));
  return [...new Set([...listed.keys(), ...changes.keys()])]
    .map((instanceId) => ({
      instanceId,
      periods: periodsOf(changes.get(instanceId) ?? [], listed.get(instanceId))
        .map(({ from, to, state }) => ({ from: Math.max(from, span.from), to: Math.min(to, span.to), state }))
        .filter(({ from, to }) => to > from),
    }))
    .filter(({ periods }) => periods.length > 0)
    .sort(
      (a, b) =>
        Number(fellSilent(b)) - Number(fellSilent(a)) ||
        a.instanceId.localeCompare(b.instanceId, 'en', { numeric: true }),
    );
}

function periodsOf(
  changes: InstanceEvent[],
  listed: ProjectInstance | undefined,
): InstancePeriods['periods'] {
  const unchanged = listed?.status === 'online' ? 'beating' : listed?.stopped ? 'absent' : 'silent';
  const [earliest] = changes;
  const transitions = [
    { from: listed?.firstSeenAt ?? 0, state: earliest ? TRANSITIONS[earliest.kind][0] : unchanged },
    ...changes.map(({ at, kind }) => ({ from: at, state: TRANSITIONS[kind][1] })),
  ];
  return transitions.flatMap(({ from, state }, index) => {
    const end = listed || state === 'beating' ? Infinity : from + REPLACED_SILENCE;
    return state === 'absent' ? [] : { from, to: transitions[index + 1]?.from ?? end, state };
  });
}

function fellSilent({ periods }: InstancePeriods): boolean {
  return periods.some(({ state }) => state === 'silent');
}
