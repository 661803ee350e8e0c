import { shownPhase, type Command, type TargetResult } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';

const MAX_LISTED_RETRIES = 50;

export interface RetryTargets {
  /** The URLs and instance ids that did not get the command, or failed. An instance keeps its id at a new URL. */
  names: string[];
  /** The URLs that have it already. */
  except: string[];
  /** The command had one target. If that is gone, its successor may have another id and another URL. */
  orSuccessor: boolean;
}

/** Throws when the command cannot be retried. */
export function retryTargets(command: Command): RetryTargets {
  const { commandId, results, reach } = command;
  const phase = shownPhase(command);
  if (!['failed', 'unknown', 'cancelled', 'rejected', 'partial'].includes(phase)) {
    const message = `${commandId} is ${phase}. Only a failed, unknown, cancelled or partial command can be tried again.`;
    throw new Refusal('conflict', 'not-retryable', message);
  }
  const hasIt = ({ status }: TargetResult) => status === 'succeeded' || status === 'running';
  const names = new Set([
    ...results
      .filter((result) => !hasIt(result))
      .flatMap(({ apiBaseUrl, instances }) => [apiBaseUrl, ...instances]),
    ...(phase === 'partial' ? reach.joined : []),
  ]);
  if (names.size === 0)
    throw new Refusal('conflict', 'not-retryable', `${commandId} has no target left to try again.`);
  const except = results.filter(hasIt).map(({ apiBaseUrl }) => apiBaseUrl);
  return { names: [...names], except, orSuccessor: reach.instances === 1 && except.length === 0 };
}

export function markRetried(command: Command, retryId: string): Command {
  return { ...command, retriedAs: [...(command.retriedAs ?? []), retryId].slice(-MAX_LISTED_RETRIES) };
}
