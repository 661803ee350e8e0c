import type { Millis } from '../../time/index.js';
import type { Alert, Delivery } from '../incident-state.js';
import type { AlertChannel } from '../ports.js';
import { retryDelay } from './dispatcher.js';
import type { AlertParts } from './sender.js';

const MAX_ATTEMPTS = 60;

/**
 * Sends `blind` when heartbeats cannot be read, and `sighted` when they can again. Replicas cannot
 * coordinate without Redis, so the one that read last sends both, from its own memory.
 */
export class RedisOutageAlerter {
  private blindSince: Millis | null = null;
  /** By channel; a newer message replaces one that could not be delivered. */
  private readonly waiting = new Map<string, Pick<Delivery, 'alert' | 'attempts' | 'nextAttemptAt'>>();

  constructor(private readonly parts: AlertParts & { replica: string; blindAfter: Millis }) {}

  async check(): Promise<void> {
    const alert = this.newAlert();
    if (alert) {
      const subscribed = this.parts.channels().filter(({ kinds }) => kinds.includes(alert.kind));
      this.waiting.clear();
      for (const { name } of subscribed) this.waiting.set(name, { alert, attempts: 0, nextAttemptAt: 0 });
    }
    await Promise.all(this.parts.channels().map((channel) => this.attempt(channel)));
  }

  private newAlert(): Alert | null {
    const { repository, replica, blindAfter } = this.parts;
    const { at: watchedAt, by } = repository.state.read('watch');
    const at = repository.now();
    const since = this.blindSince;
    if (since !== null) {
      if (watchedAt <= since) return null;
      this.blindSince = null;
      return { kind: 'sighted', at, projects: [], since };
    }
    const blind = repository.failedAt >= watchedAt && at - watchedAt > blindAfter;
    if (!blind || by !== replica) return null;
    this.blindSince = watchedAt;
    return { kind: 'blind', at, projects: [], since: watchedAt };
  }

  private async attempt(channel: AlertChannel): Promise<void> {
    const { repository, sender } = this.parts;
    const waiting = this.waiting.get(channel.name);
    if (!waiting || waiting.nextAttemptAt > repository.now()) return;
    const { alert } = waiting;
    const failure = await sender.send(channel, `${alert.since}-${alert.kind}`, alert, repository.now());
    waiting.nextAttemptAt = repository.now() + retryDelay(++waiting.attempts);
    // Alertmanager ends an alert that is not repeated.
    if (channel.type === 'alertmanager' && alert.kind === 'blind') return;
    if (!failure || waiting.attempts >= MAX_ATTEMPTS) this.waiting.delete(channel.name);
  }
}
