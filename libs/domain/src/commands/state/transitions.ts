import type {
  Command,
  CommandEvent,
  CommandStatus,
  Project,
  RolloutBatch,
  TargetOutcome,
  TargetResult,
} from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { withReached, type Target, onlineUrls } from './instances.js';

/** Enough for a rollout of many batches that is resumed at each. The service's log has them all. */
const MAX_EVENTS = 200;

export type DeliveryResult = Omit<TargetResult, keyof Target | 'batch'>;

export function withEvent(command: Command, event: CommandEvent): Command {
  return { ...command, events: [...command.events, event].slice(-MAX_EVENTS) };
}

/** Marks a target as being sent. Once that is stored, nobody sends to it again. */
export function markSending(command: Command, index: number, now: Millis): Command {
  const result = command.results[index];
  if (result?.status !== 'pending') return command;
  return { ...command, results: command.results.with(index, { ...result, status: 'running', sentAt: now }) };
}

/** Adds answers, also those that come after the command was given up or cancelled. */
export function withAnswers(command: Command, answers: ReadonlyMap<number, DeliveryResult>): Command {
  const results = command.results.map((result, index) => {
    const answer = answers.get(index);
    const { apiBaseUrl, instances, podUids, batch } = result;
    return answer ? { apiBaseUrl, instances, podUids, ...answer, batch } : result;
  });
  const reach = withReached(command.reach, results.filter(({ httpStatus }) => httpStatus !== null).length);
  const answered = { ...command, results, reach };
  return command.status === 'running' || command.status === 'cancelled'
    ? answered
    : { ...answered, status: statusOf(answered) };
}

export function finish(command: Command, now: Millis): Command {
  const isOpen = ({ status }: TargetResult) => status === 'pending' || status === 'running';
  const results = skip(command.results, isOpen, 'not-sent', 'The commander could not go on.');
  const rollout = command.rollout && { ...command.rollout, state: 'completed' as const };
  return closed({ ...command, results, rollout }, now);
}

export function isCancellable({ rollout, results }: Command): boolean {
  return rollout ? rollout.state !== 'completed' && rollout.state !== 'cancelled' : results.some(isPending);
}

export function cancel(command: Command, event: Omit<CommandEvent, 'type'>): Command {
  const { commandId, status, approval } = command;
  if (!isCancellable(command)) {
    const why = status === 'running' ? 'is already on its way to every target' : `has ended (${status})`;
    throw new Refusal('conflict', 'not-cancellable', `${commandId} ${why}, so there is nothing to cancel.`);
  }
  const ended = endEarly(command, { ...event, type: 'cancelled' }, 'The command was cancelled.');
  return approval?.state === 'pending' ? { ...ended, approval: { ...approval, state: 'cancelled' } } : ended;
}

/** Ends a command without sending to the targets that still wait. */
export function endEarly(command: Command, event: CommandEvent, why: string): Command {
  const results = skip(command.results, isPending, 'not-sent', why);
  const sentTo = new Set(results.filter(({ status }) => status !== 'skipped').map(({ batch }) => batch));
  const rollout = command.rollout && {
    ...command.rollout,
    state: 'cancelled' as const,
    batches: command.rollout.batches.map((batch, index): RolloutBatch =>
      ['pending', 'sending', 'soaking'].includes(batch.state)
        ? { ...batch, state: sentTo.has(index) ? 'cancelled' : 'skipped' }
        : batch,
    ),
  };
  return { ...withEvent(command, event), status: 'cancelled', results, rollout, finishedAt: event.at };
}

/** Marks requests that were under way when their replica was lost as `unknown`. */
export function withSendsUnknown(command: Command): Command {
  const message = 'The commander was lost while it sent this. The command may have run.';
  const lost = { status: 'unknown', outcome: 'commander-lost', message } as const;
  const results = command.results.map((each) => (each.status === 'running' ? { ...each, ...lost } : each));
  return { ...command, results };
}

/** Skips the waiting targets, of one batch or of all, that are no longer online. */
export function skipOffline(command: Command, project: Project | null, batch?: number): Command {
  const online = onlineUrls(project);
  const departed = (result: TargetResult) =>
    isPending(result) && (batch === undefined || result.batch === batch) && !online.has(result.apiBaseUrl);
  const results = skip(command.results, departed, 'instance-left', 'It went away before its turn.');
  return { ...command, results };
}

export function closed(command: Command, now: Millis): Command {
  return { ...command, status: statusOf(command), finishedAt: now };
}

export function isPending({ status }: TargetResult): boolean {
  return status === 'pending';
}

/** The status of a command that has stopped. Instances that went offline before their turn are ignored. */
function statusOf({ results, rollout }: Command): CommandStatus {
  const counted = results.filter(({ outcome }) => outcome !== 'instance-left').map(({ status }) => status);
  if (counted.includes('failed')) return 'failed';
  if (counted.includes('unknown')) return 'unknown';
  const whole = counted.length > 0 && counted.every((status) => status === 'succeeded');
  return whole && rollout?.state !== 'halted' ? 'succeeded' : 'failed';
}

function skip(
  results: TargetResult[],
  which: (result: TargetResult) => boolean,
  outcome: TargetOutcome,
  why: string,
): TargetResult[] {
  const message = `${why} Nothing was sent.`;
  return results.map((result) =>
    which(result) ? { ...result, status: 'skipped', outcome, message, sentAt: undefined } : result,
  );
}
