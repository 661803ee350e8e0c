import { iso } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { projectLabels, type RegistryState } from '../../registry/index.js';
import { DAY, MINUTE, SECOND, type Millis } from '../../time/index.js';
import { incidentsOf, type Alert, type AlertItem } from '../incident-state.js';
import type { AlertChannel } from '../ports.js';
import { follows, takes } from './outbox.js';
import type { AlertParts } from './sender.js';
import { reasonsFor } from './status-alerter.js';

const REPEAT_EVERY = 30 * SECOND;
const RETRY_EVERY = 5 * SECOND;
/** Alertmanager resolves an alert by itself at its end. An outage of the console must not pass for a recovery. */
const FIRES_FOR = DAY;
/** Alertmanager keeps alerts only in memory, so it asks for a resolution to be repeated this long. */
const RESOLVED_FOR = 5 * MINUTE;

/** Keeps each Alertmanager told of the statuses and rules that fire. An alert is stored before it is sent, so it is always resolved. */
export class AlertmanagerFeed {
  private readonly nextPostAt = new Map<string, Millis>();

  constructor(private readonly parts: AlertParts) {}

  async run(): Promise<void> {
    const { repository, channels } = this.parts;
    const managers = channels().filter(({ type }) => type === 'alertmanager');
    if (managers.length + incidentsOf(repository.state).heldAlerts.size === 0) return;
    for (const name of await repository.update((state, now) => this.hold(state, managers, now)))
      this.nextPostAt.delete(name);
    const due = managers.filter(({ name }) => (this.nextPostAt.get(name) ?? 0) <= repository.now());
    await Promise.all(due.map((channel) => this.post(channel)));
  }

  /** Stores what has begun to fire and what has ended. Gives the channels that have news. */
  private hold(state: RegistryState, managers: AlertChannel[], now: Millis): Set<string> {
    const { heldAlerts } = incidentsOf(state);
    const [firing, changed] = [new Set<string>(), new Set<string>()];
    for (const channel of managers) {
      for (const [subject, alert] of firingFor(channel, state, now)) {
        const key = JSON.stringify([channel.name, alert.kind, alert.projects, subject]);
        const held = heldAlerts.get(key);
        firing.add(key);
        // An alert keeps the labels that it began with, since other labels would make it another alert.
        if (held && held.endedAt === undefined) continue;
        heldAlerts.set(key, { channel: channel.name, alert: this.parts.sender.native(channel, alert) });
        changed.add(channel.name);
      }
    }
    for (const [key, held] of heldAlerts) {
      if (firing.has(key)) continue;
      if (now - (held.endedAt ?? now) > FIRES_FOR) heldAlerts.delete(key);
      if (held.endedAt !== undefined) continue;
      heldAlerts.set(key, { ...held, endedAt: now });
      changed.add(held.channel);
    }
    return changed;
  }

  private async post(channel: AlertChannel): Promise<void> {
    const { repository, sender } = this.parts;
    const now = repository.now();
    const own = [...incidentsOf(repository.state).heldAlerts].filter(
      ([, held]) => held.channel === channel.name,
    );
    if (own.length === 0) return;
    const body = own.map(([, { alert, endedAt = now + FIRES_FOR }]) => ({ ...alert, endsAt: iso(endedAt) }));
    const failure = await sender.post(channel, `${now}-alerts`, body);
    this.nextPostAt.set(channel.name, now + (failure ? RETRY_EVERY : REPEAT_EVERY));
    if (failure) {
      const message = `${channel.name} did not take the alerts: ${failure.reason}`;
      throw new Refusal('unavailable', 'alertmanager-failed', message);
    }
    await repository.update((state) => {
      const { heldAlerts } = incidentsOf(state);
      for (const [key] of own)
        if (now - (heldAlerts.get(key)?.endedAt ?? now) > RESOLVED_FOR) heldAlerts.delete(key);
    });
  }
}

/** What a webhook would last have been told is wrong, each with the name of its rule. So delays and silences hold here too. */
function firingFor(channel: AlertChannel, state: RegistryState, at: Millis): [string | null, Alert][] {
  const { alertStates, logRules, newErrorWatches } = incidentsOf(state);
  const firing: [string | null, Alert][] = [];
  const add = (project: string, subject: string | null, alert: Omit<Alert, 'at' | 'projects'>) => {
    if (follows(channel, state, project))
      firing.push([subject, { ...alert, at, projects: [project], labels: projectLabels(state, project) }]);
  };
  const addItem = (subject: string | null, item: AlertItem) => {
    if (takes(channel, item)) add(item.project, subject, { kind: item.kind, items: [item] });
  };

  for (const [project, { announced, level }] of alertStates) {
    // A channel that does not take `flapping` must not see a flapping project as recovered.
    const kind = announced === 'flapping' && !channel.kinds.includes(announced) ? level : announced;
    if ((kind === 'offline' || kind === 'degraded' || kind === 'flapping') && channel.kinds.includes(kind))
      add(project, null, { kind, ...reasonsFor(state, [project]) });
  }
  for (const record of logRules.values()) {
    const { project, rule, announced, toldUnknown, value = null, judgedAt: to = at, reason, why } = record;
    if (announced)
      addItem(rule.name, { kind: 'log-firing', project, rule, value, from: to - rule.window, to });
    if (toldUnknown) addItem(rule.name, { kind: 'log-unknown', project, ruleName: rule.name, reason, why });
  }
  for (const [project, { toldUnknown, reason, why }] of newErrorWatches)
    if (toldUnknown) addItem(null, { kind: 'log-unknown', project, ruleName: null, reason, why });
  return firing;
}
