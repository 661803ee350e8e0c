import type { AlertKind } from '@bls/protocol';
import { inScope } from '../../access/index.js';
import { projectLabels, type RegistryState } from '../../registry/index.js';
import type { Millis } from '../../time/index.js';
import { incidentsOf, type Alert, type AlertItem, type Delivery } from '../incident-state.js';
import type { AlertChannel } from '../ports.js';
import { withoutLogText } from './message.js';
import { EVENT_LENGTHS } from './sender.js';

const MAX_PENDING_A_CHANNEL = 100;
const MAX_ENDED = 50;
/** More changes of one kind than this, in one round, go into one message, which describes only some. */
const MAX_SEPARATE_ITEMS = 3;
const MAX_ITEMS_A_MESSAGE = 5;

/** Makes messages of what a round of log alerts has found. */
export function raiseItems(
  state: RegistryState,
  found: readonly AlertItem[],
  { now, round }: { now: Millis; round: number },
  channels: readonly AlertChannel[],
): void {
  for (const kind of new Set(found.map((item) => item.kind))) {
    for (const [index, channel] of channels.entries()) {
      if (!isSentAsMessage(channel, kind)) continue;
      const isNative = channel.type === 'alertmanager';
      const own = found.filter(
        (item) => item.kind === kind && takes(channel, item) && follows(channel, state, item.project),
      );
      const messages = own.length > MAX_SEPARATE_ITEMS && !isNative ? [own] : own.map((item) => [item]);
      for (const [number, items] of messages.entries()) {
        const projects = [...new Set(items.map(({ project }) => project))];
        const alert = {
          kind,
          at: now,
          projects,
          items: items.slice(0, MAX_ITEMS_A_MESSAGE),
          count: items.length,
          labels: isNative ? projectLabels(state, projects[0] as string) : undefined,
        };
        enqueue(state, `${now}-${kind}-${index}-${round}-${number}`, channel.name, alert);
      }
    }
  }
}

/** Oldest first. */
export function deliveriesIn(state: RegistryState): Delivery[] {
  return [...incidentsOf(state).deliveries.values()].sort((a, b) => a.alert.at - b.alert.at);
}

export function pendingFor(state: RegistryState, channel: string): Delivery[] {
  return deliveriesIn(state).filter((each) => each.state === 'pending' && each.channel === channel);
}

export function endDelivery(state: RegistryState, delivery: Delivery): void {
  const alert = { ...delivery.alert, items: delivery.alert.items?.map(withoutLogText) };
  incidentsOf(state).deliveries.set(delivery.id, { ...delivery, alert });
  const ended = deliveriesIn(state).filter((other) => other.state !== 'pending');
  for (const { id } of ended.slice(0, -MAX_ENDED)) incidentsOf(state).deliveries.delete(id);
}

export function enqueue(state: RegistryState, id: string, channel: string, alert: Alert): void {
  const delivery: Delivery = { id, channel, alert, state: 'pending', attempts: 0, nextAttemptAt: alert.at };
  incidentsOf(state).deliveries.set(id, delivery);
  const error = `${MAX_PENDING_A_CHANNEL} newer messages wait`;
  for (const oldest of pendingFor(state, channel).slice(0, -MAX_PENDING_A_CHANNEL))
    endDelivery(state, { ...oldest, state: 'abandoned', error });
}

export function follows(channel: AlertChannel, state: RegistryState, projectName: string): boolean {
  const labels = projectLabels(state, projectName);
  return (
    inScope(channel.projects, projectName) &&
    Object.entries(channel.labels).every(([label, value]) => labels[label] === value)
  );
}

/** That a rule cannot be judged goes to the channels that would hear of it firing. */
export function takes({ kinds }: AlertChannel, item: AlertItem): boolean {
  if (!('ruleName' in item)) return kinds.includes(item.kind);
  return kinds.includes(item.ruleName === null ? 'new-error' : 'log-firing');
}

/** An Alertmanager learns of statuses and rules from `AlertmanagerFeed`, and not from the outbox. */
export function isSentAsMessage({ type }: AlertChannel, kind: AlertKind): boolean {
  return type !== 'alertmanager' || kind in EVENT_LENGTHS;
}
