import type { Millis } from '../../time/index.js';
import type { StateRepository } from '../../registry/index.js';
import type { Alert } from '../incident-state.js';
import { retryDelay } from './dispatcher.js';
import type { AlertChannel } from './ports.js';
import type { AlertSender } from './sender.js';

const MAX_ATTEMPTS = 60;

interface Waiting {
  alert: Alert;
  attempts: number;
  nextAttemptAt: Millis;
}

/**
 * Sends `blind` when heartbeats cannot be read, and `sighted` when they can again. Replicas cannot
 * coordinate without Redis, so the one that read last sends both, from its own memory.
 */
export class RedisOutageAlerter {
  private blindSince: Millis | null = null;
  /** By channel; a newer message replaces one that could not be delivered. */
  private readonly waiting = new Map<string, Waiting>();

  constructor(
    private readonly repository: StateRepository,
    private readonly sender: AlertSender,
    private readonly channels: () => readonly AlertChannel[],
    private readonly own: { replica: string; blindAfter: Millis },
  ) {}

  async check(): Promise<void> {
    const alert = this.newAlert();
    if (alert) {
      const subscribed = this.channels().filter(({ kinds }) => kinds.includes(alert.kind));
      this.waiting.clear();
      for (const { name } of subscribed) this.waiting.set(name, { alert, attempts: 0, nextAttemptAt: 0 });
    }
    await Promise.all(this.channels().map((channel) => this.attempt(channel)));
  }

  private newAlert(): Alert | null {
    const { at: watchedAt, by } = this.repository.state.read('watch');
    const at = this.repository.now();
    const since = this.blindSince;
    if (since !== null) {
      if (watchedAt <= since) return null;
      this.blindSince = null;
      return { kind: 'sighted', at, projects: [], since };
    }
    const blind = this.repository.failedAt >= watchedAt && at - watchedAt > this.own.blindAfter;
    if (!blind || by !== this.own.replica) return null;
    this.blindSince = watchedAt;
    return { kind: 'blind', at, projects: [], since: watchedAt };
  }

  private async attempt(channel: AlertChannel): Promise<void> {
    const waiting = this.waiting.get(channel.name);
    if (!waiting || waiting.nextAttemptAt > this.repository.now()) return;
    const { alert } = waiting;
    const failure = await this.sender.send(
      channel,
      `${alert.since}-${alert.kind}`,
      alert,
      this.repository.now(),
    );
    waiting.nextAttemptAt = this.repository.now() + retryDelay(++waiting.attempts);
    // Alertmanager ends an alert that is not repeated.
    if (channel.type === 'alertmanager' && alert.kind === 'blind') return;
    if (!failure || waiting.attempts >= MAX_ATTEMPTS) this.waiting.delete(channel.name);
  }
}
