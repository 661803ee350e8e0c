import type { AlertsReport, AlertTestReport } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { DAY, MINUTE, SECOND, type Millis } from '../../time/index.js';
import type { StateRepository, RegistryState } from '../../registry/index.js';
import { incidentsOf } from '../incident-state.js';
import type { Delivery } from '../stored-values.js';
import { alertMessage } from './message.js';
import { deliveriesIn, endDelivery } from './outbox.js';
import type { AlertChannel } from './ports.js';
import type { AlertFailure, AlertSender } from './sender.js';

export const WEBHOOK_TIMEOUT = 10 * SECOND;
/** No other replica tries a claimed message for this long, which outlasts an attempt. */
const CLAIM_LENGTH = WEBHOOK_TIMEOUT + 2 * SECOND;
const GIVE_UP_AFTER = DAY;
/** DingTalk refuses a busy robot for ten minutes, in an answer that looks like any other refusal. */
const GIVE_UP_REFUSED_AFTER = 15 * MINUTE;
/** DingTalk and WeCom take 20 messages a minute, so messages that have waited long go out slower than that. */
const BACKLOG = { age: MINUTE, pause: 4 * SECOND };

export function retryDelay(attempts: number): Millis {
  return Math.min(SECOND * 2 ** (attempts - 1), MINUTE);
}

/** Delivers the stored messages, each channel's in order, so that a recovery never overtakes its outage. */
export class AlertDispatcher {
  constructor(
    private readonly repository: StateRepository,
    private readonly sender: AlertSender,
    private readonly channels: () => readonly AlertChannel[],
  ) {}

  /** The channels whose oldest waiting message is due for an attempt. */
  channelsDue(): string[] {
    const { state } = this.repository;
    const waiting = new Set(
      [...incidentsOf(state).deliveries.values()].filter(isPending).map(({ channel }) => channel),
    );
    return [...waiting].filter((channel) => nextDue(state, channel, this.repository.now()));
  }

  async deliverNext(channelName: string): Promise<void> {
    const claimed = await this.repository.update((state, now) => {
      const due = nextDue(state, channelName, now);
      const attempt = due && { ...due, attempts: due.attempts + 1, nextAttemptAt: now + CLAIM_LENGTH };
      if (attempt) incidentsOf(state).deliveries.set(attempt.id, attempt);
      return attempt;
    });
    if (!claimed) return;

    const channel = this.channels().find(({ name }) => name === channelName);
    const failure = channel && (await this.sender.send(channel, claimed.id, claimed.alert));
    await this.repository.update((state, now) => {
      if (failure !== undefined) return settle(state, claimed, failure, now);
      endDelivery(state, {
        ...claimed,
        state: 'abandoned',
        error: 'the channel is no longer in the config file',
      });
    });
  }

  async test(channelName?: string): Promise<AlertTestReport> {
    const chosen = this.channels().filter(({ name }) => channelName === undefined || name === channelName);
    if (chosen.length === 0) {
      const which = channelName === undefined ? '' : ` named ${JSON.stringify(channelName)}`;
      const message = `There is no alert channel${which}. Add one under "alerts" in CONFIG_FILE.`;
      throw new Refusal('not-found', 'unknown-channel', message);
    }
    const at = this.repository.now();
    const results = chosen.map(async (channel) => {
      const failure = await this.sender.send(channel, `${at}-test`, { kind: 'test', at, projects: [] });
      return { channel: channel.name, delivered: failure === null, error: failure?.reason };
    });
    return { results: await Promise.all(results) };
  }

  report(): AlertsReport {
    return {
      channels: this.channels().map(({ name, language, projects }) => ({ name, language, projects })),
      deliveries: deliveriesIn(this.repository.state)
        .reverse()
        .map(({ id, channel, alert, state, attempts, error }) => {
          const titles = { en: alertMessage(id, alert, 'en').title, zh: alertMessage(id, alert, 'zh').title };
          return {
            id,
            channel,
            kind: alert.kind,
            title: titles.en,
            titles,
            raisedAt: alert.at,
            state,
            attempts,
            error,
          };
        }),
    };
  }
}

function isPending({ state }: Delivery): boolean {
  return state === 'pending';
}

function oldestPending(state: RegistryState, channel: string): Delivery | undefined {
  return deliveriesIn(state).find((delivery) => isPending(delivery) && delivery.channel === channel);
}

function nextDue(state: RegistryState, channel: string, now: Millis): Delivery | undefined {
  const oldest = oldestPending(state, channel);
  return oldest && oldest.nextAttemptAt <= now ? oldest : undefined;
}

function settleDelivered(state: RegistryState, delivery: Delivery, now: Millis): void {
  endDelivery(state, { ...delivery, state: 'delivered', error: undefined });
  const next = oldestPending(state, delivery.channel);
  if (!next || now - next.alert.at <= BACKLOG.age) return;
  incidentsOf(state).deliveries.set(next.id, {
    ...next,
    nextAttemptAt: Math.max(next.nextAttemptAt, now + BACKLOG.pause),
  });
}

function settle(state: RegistryState, delivery: Delivery, failure: AlertFailure | null, now: Millis): void {
  if (!failure) return settleDelivered(state, delivery, now);
  if (incidentsOf(state).deliveries.get(delivery.id)?.state !== 'pending') return;
  const refusedSince = failure.refused ? (delivery.refusedSince ?? now) : undefined;
  const nextAttemptAt = now + retryDelay(delivery.attempts);
  const failed = { ...delivery, error: failure.reason, refusedSince, nextAttemptAt };
  const givenUp =
    now - (refusedSince ?? now) >= GIVE_UP_REFUSED_AFTER || now - delivery.alert.at > GIVE_UP_AFTER;
  if (givenUp) endDelivery(state, { ...failed, state: 'abandoned' });
  else incidentsOf(state).deliveries.set(delivery.id, failed);
}
