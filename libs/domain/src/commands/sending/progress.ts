import type {
  Command,
  CommandEvent,
  CommandStatus,
  Project,
  TargetOutcome,
  TargetResult,
} from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { onlineInstances } from '../requests/targets.js';
import { reaching } from './reach.js';
import type { Verdict } from './result.js';

/** Enough for a rollout of many batches that is resumed at each. The service's log has them all. */
const MAX_EVENTS = 200;

export function withEvent(command: Command, event: CommandEvent): Command {
  return { ...command, events: [...command.events, event].slice(-MAX_EVENTS) };
}

/** Marks a target as being sent. Once that is stored, nobody sends to it again. */
export function claim(command: Command, index: number, now: Millis): Command {
  const result = command.results[index];
  if (result?.status !== 'pending') return command;
  return { ...command, results: command.results.with(index, { ...result, status: 'running', sentAt: now }) };
}

/** Enters answers, also those that come after the command was given up or cancelled. */
export function withVerdicts(command: Command, verdicts: ReadonlyMap<number, Verdict>): Command {
  const results = command.results.map((result, index) => {
    const verdict = verdicts.get(index);
    return verdict
      ? { apiBaseUrl: result.apiBaseUrl, instances: result.instances, ...verdict, batch: result.batch }
      : result;
  });
  const reach = reaching(command.reach, results.filter(({ httpStatus }) => httpStatus !== null).length);
  const answered = { ...command, results, reach };
  return command.status === 'running' || command.status === 'cancelled'
    ? answered
    : { ...answered, status: statusOf(answered) };
}

export function finish(command: Command, now: Millis): Command {
  const results = skip(
    command.results,
    ({ status }) => status === 'pending' || status === 'running',
    'not-sent',
    'The commander could not go on.',
  );
  const rollout = command.rollout && { ...command.rollout, state: 'completed' as const };
  return closed({ ...command, results, rollout }, now);
}

export function cancel(command: Command, event: Omit<CommandEvent, 'type'>): Command {
  const { commandId, status, approval, rollout } = command;
  const stoppable = rollout
    ? rollout.state !== 'completed' && rollout.state !== 'cancelled'
    : command.results.some(isPending);
  if (!stoppable) {
    const why = status === 'running' ? 'is already on its way to every target' : `has ended (${status})`;
    throw new Refusal('conflict', 'not-cancellable', `${commandId} ${why}, so there is nothing to cancel.`);
  }
  return {
    ...withEvent(calledOff(command, 'The command was cancelled.', event.at), { ...event, type: 'cancelled' }),
    approval: approval?.state === 'pending' ? { ...approval, state: 'cancelled' } : approval,
  };
}

/** Ends a command without sending to the targets that still wait. */
export function calledOff(command: Command, why: string, now: Millis): Command {
  const rollout = command.rollout && {
    ...command.rollout,
    state: 'cancelled' as const,
    batches: command.rollout.batches.map((batch) =>
      ['pending', 'sending', 'soaking'].includes(batch.state)
        ? { ...batch, state: 'skipped' as const }
        : batch,
    ),
  };
  const results = skip(command.results, isPending, 'not-sent', why);
  return { ...command, status: 'cancelled', results, rollout, finishedAt: now };
}

/** What was being sent when its commander vanished may have arrived. */
export function withSendsInDoubt(command: Command): Command {
  const message = 'The commander was lost while it sent this. The command may have run.';
  const results = command.results.map((result): TargetResult =>
    result.status === 'running'
      ? { ...result, status: 'unknown', outcome: 'commander-lost', message }
      : result,
  );
  return { ...command, results };
}

/** Passes over waiting targets that are online no more. */
export function withoutDeparted(
  command: Command,
  project: Project | null,
  among: (result: TargetResult) => boolean = () => true,
): Command {
  const online = new Set(onlineInstances(project).map(({ apiBaseUrl }) => apiBaseUrl));
  const departed = (result: TargetResult) =>
    isPending(result) && among(result) && !online.has(result.apiBaseUrl);
  return {
    ...command,
    results: skip(command.results, departed, 'instance-left', 'It went away before its turn.'),
  };
}

export function closed(command: Command, now: Millis): Command {
  return { ...command, status: statusOf(command), finishedAt: now };
}

export function isPending({ status }: TargetResult): boolean {
  return status === 'pending';
}

/** Of a command that has stopped. An instance that left before its turn counts for nothing. */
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
