import {
  haltsOf,
  phaseOf,
  type Command,
  type CommandEvent,
  type Project,
  type Rollout,
  type RolloutBatch,
  type HaltCause,
  type Explained,
} from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { onlineUrls } from './instances.js';
import { closed, isPending, withEvent, skipOffline } from './transitions.js';

export type Halt = NonNullable<Rollout['halt']>;

/** A halt whose reason the page can word in each language. `quote` stays out of `why`, which no purge cleans. */
export function haltBecause(cause: HaltCause, { reason, why }: Explained, quote?: string): Halt {
  return { cause, message: quote ? `${reason} ${quote}` : reason, why };
}

export function withBatch(command: Command, index: number, change: Partial<RolloutBatch>): Command {
  const { rollout } = command;
  if (!rollout) return command;
  const batches = rollout.batches.map((batch, at) => (at === index ? { ...batch, ...change } : batch));
  return { ...command, rollout: { ...rollout, batches } };
}

/** Opens a batch for those of its targets that are still there. */
export function beginBatch(
  command: Command,
  index: number,
  project: Project | null,
  start: Pick<RolloutBatch, 'startedAt' | 'logPosition'>,
): Command {
  const present = skipOffline(command, project, index);
  const filled = index === 0 ? withCanary(present, project) : present;
  if (!hasTargets(filled, index)) return withBatch(filled, index, { state: 'skipped' });
  // A batch that is taken up again keeps its first start, so the gate still counts what was logged since.
  const begun = command.rollout?.batches[index]?.startedAt !== undefined;
  return withBatch(filled, index, { state: 'sending', ...(!begun && start) });
}

export function halt(command: Command, found: Halt, now: Millis): Command {
  const { rollout } = command;
  if (!rollout) return command;
  const batches = rollout.batches.map((batch) =>
    batch.state === 'sending' || batch.state === 'soaking' ? { ...batch, state: 'halted' as const } : batch,
  );
  const { message, ...coded } = found;
  const halted = withEvent(command, { at: now, type: 'halted', reason: message, ...coded });
  return closed({ ...halted, rollout: { ...rollout, state: 'halted', batches, halt: found } }, now);
}

/** Goes on past what halted a rollout. A gate that was never read because the replica was lost is read now. */
export function resume(command: Command, event: Omit<CommandEvent, 'type'>, haltedAt?: Millis): Command {
  const { commandId, rollout, results } = command;
  if (rollout?.state !== 'halted') {
    const message = `${commandId} is no halted rollout: it is ${phaseOf(command)}.`;
    throw new Refusal('conflict', 'not-halted', message);
  }
  if (haltedAt !== undefined && haltedAt !== haltsOf(command).at(-1)?.at) {
    const message = `${commandId} was resumed and has halted again: ${rollout.halt?.message} Read that before resuming.`;
    throw new Refusal('conflict', 'halt-changed', message, { field: 'haltedAt' });
  }

  const batches = rollout.batches.map((batch, index): RolloutBatch => {
    if (batch.state !== 'halted') return batch;
    const unfinished = results.some((result) => result.batch === index && isPending(result));
    if (!unfinished && rollout.halt?.cause !== 'commander-lost') return { ...batch, state: 'overridden' };
    return { ...batch, state: batch.answeredAt === undefined ? 'pending' : 'soaking' };
  });
  return {
    ...withEvent(command, { ...event, type: 'resumed' }),
    status: 'running',
    finishedAt: undefined,
    rollout: { state: 'running', plan: rollout.plan, batches },
  };
}

function hasTargets({ results }: Command, index: number): boolean {
  return results.some(({ batch, status }) => batch === index && status !== 'skipped');
}

/** When the canary has left, the next target takes its place, or a whole batch would go first. */
function withCanary(command: Command, project: Project | null): Command {
  if (hasTargets(command, 0)) return command;
  const online = onlineUrls(project);
  const next = command.results.find((result) => isPending(result) && online.has(result.apiBaseUrl));
  const results = command.results.map((result) => (result === next ? { ...result, batch: 0 } : result));
  return { ...command, results };
}
