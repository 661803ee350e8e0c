import type { AlertsReport, AlertTestReport } from '@bls/protocol';
import { uniq } from 'es-toolkit';
import { Refusal } from '../../refusal/index.js';
import type { RegistryState } from '../../registry/index.js';
import { DAY, MINUTE, SECOND, type Millis } from '../../time/index.js';
import { incidentsOf, type Alert, type Delivery } from '../incident-state.js';
import { alertMessage } from './message.js';
import { deliveriesIn, endDelivery, pendingFor } from './outbox.js';
import type { AlertFailure, AlertParts } from './sender.js';

export const WEBHOOK_TIMEOUT = 10 * SECOND;
/** No other replica tries a claimed message for this long, which outlasts an attempt. */
const CLAIM_LENGTH = WEBHOOK_TIMEOUT + 2 * SECOND;
const GIVE_UP_AFTER = DAY;
/** DingTalk refuses a busy robot for ten minutes, in an answer that looks like any other refusal. */
const GIVE_UP_REFUSED_AFTER = 15 * MINUTE;
/** DingTalk and WeCom take 20 messages a minute, so a channel goes slower than that after a refusal or a long wait. */
const BACKLOG = { age: MINUTE, pause: 4 * SECOND };

export function retryDelay(attempts: number): Millis {
  return Math.min(SECOND * 2 ** (attempts - 1), MINUTE);
}

/** Delivers the stored messages, each channel's in order, so that a recovery never overtakes its outage. */
export class AlertDispatcher {
  constructor(private readonly parts: AlertParts) {}

  /** The channels whose oldest waiting message is due for an attempt. */
  channelsDue(): string[] {
    const { repository } = this.parts;
    const pending = deliveriesIn(repository.state).filter(({ state }) => state === 'pending');
    const waiting = uniq(pending.map(({ channel }) => channel));
    return waiting.filter((channel) => nextDue(repository.state, channel, repository.now()));
  }

  async deliverNext(channelName: string): Promise<void> {
    const { repository, sender, channels } = this.parts;
    const claimed = await repository.update((state, now) => {
      const due = nextDue(state, channelName, now);
      const attempt = due && { ...due, attempts: due.attempts + 1, nextAttemptAt: now + CLAIM_LENGTH };
      if (attempt) incidentsOf(state).deliveries.set(attempt.id, attempt);
      return attempt;
    });
    if (!claimed) return;

    const channel = channels().find(({ name }) => name === channelName);
    const failure = channel && (await sender.send(channel, claimed.id, claimed.alert, repository.now()));
    await repository.update((state, now) => {
      if (failure !== undefined) return settle(state, claimed, failure, now);
      const error = 'the channel is no longer in the config file';
      endDelivery(state, { ...claimed, state: 'abandoned', error });
    });
  }

  async test(channelName?: string): Promise<AlertTestReport> {
    const { repository, sender, channels } = this.parts;
    const chosen = channels().filter(({ name }) => channelName === undefined || name === channelName);
    if (chosen.length === 0) {
      const which = channelName === undefined ? '' : ` named ${JSON.stringify(channelName)}`;
      const message = `There is no alert channel${which}. Add one under "alerts" in CONFIG_FILE.`;
      throw new Refusal('not-found', 'unknown-channel', message);
    }
    const at = repository.now();
    const results = chosen.map(async (channel) => {
      const failure = await sender.send(channel, `${at}-test`, { kind: 'test', at, projects: [] }, at);
      return { channel: channel.name, delivered: failure === null, error: failure?.reason };
    });
    return { results: await Promise.all(results) };
  }

  report(): AlertsReport {
    return {
      channels: this.parts.channels().map(({ name, language, projects }) => ({ name, language, projects })),
      deliveries: deliveriesIn(this.parts.repository.state)
        .reverse()
        .map(({ id, channel, alert, state, attempts, error }) => {
          const titles = { en: alertMessage(id, alert, 'en').title, zh: alertMessage(id, alert, 'zh').title };
          const about = { kind: alert.kind, title: titles.en, titles, raisedAt: alert.at };
          return { id, channel, ...about, state, attempts, error };
        }),
    };
  }
}

/**
 * The message that a channel may try now. Messages go in order, but a receiver may refuse one message and take the
 * next. So while the oldest is refused, any may go that no older message about the same thing is ahead of.
 */
function nextDue(state: RegistryState, channel: string, now: Millis): Delivery | undefined {
  if ((incidentsOf(state).pauses.get(channel) ?? 0) > now) return undefined;
  const pending = pendingFor(state, channel);
  const ahead = new Set<string>();
  const free = pending
    .slice(0, pending[0]?.refusedSince === undefined ? 1 : undefined)
    .filter(({ alert }) => {
      const subjects = subjectsOf(alert);
      const isFree = !subjects.some((subject) => ahead.has(subject));
      for (const subject of subjects) ahead.add(subject);
      return isFree;
    });
  return free
    .sort((a, b) => a.nextAttemptAt - b.nextAttemptAt)
    .find(({ nextAttemptAt }) => nextAttemptAt <= now);
}

/** The statuses and rules of which a later message could say the opposite. */
function subjectsOf({ items, projects }: Alert): string[] {
  if (!items) return projects;
  return items.flatMap((item) => {
    if ('rule' in item) return JSON.stringify([item.project, 'firing', item.rule.name]);
    return 'ruleName' in item ? JSON.stringify([item.project, 'unknown', item.ruleName]) : [];
  });
}

function settle(state: RegistryState, delivery: Delivery, failure: AlertFailure | null, now: Millis): void {
  const { deliveries, pauses } = incidentsOf(state);
  if (!failure) endDelivery(state, { ...delivery, state: 'delivered', error: undefined });
  const isBacklog = pendingFor(state, delivery.channel).some(({ alert }) => now - alert.at > BACKLOG.age);
  if (failure ? failure.refused : isBacklog) pauses.set(delivery.channel, now + BACKLOG.pause);
  else pauses.delete(delivery.channel);
  if (!failure || deliveries.get(delivery.id)?.state !== 'pending') return;

  const refusedSince = failure.refused ? (delivery.refusedSince ?? now) : undefined;
  const nextAttemptAt = now + retryDelay(delivery.attempts);
  const failed = { ...delivery, error: failure.reason, refusedSince, nextAttemptAt };
  const givenUp =
    now - (refusedSince ?? now) >= GIVE_UP_REFUSED_AFTER || now - delivery.alert.at > GIVE_UP_AFTER;
  if (givenUp) endDelivery(state, { ...failed, state: 'abandoned' });
  else deliveries.set(delivery.id, failed);
}
