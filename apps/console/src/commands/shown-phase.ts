import { deliveryOf, type Command, type RolloutBatch } from '@bls/protocol';

/** `unchecked` was sent, and the rollout was cancelled before its health check. */
export type ShownBatchState = RolloutBatch['state'] | 'unchecked';

/** Older entries store a cancelled batch as `skipped`, so its targets decide. */
export function shownBatchState(
  { results }: Command,
  { state }: RolloutBatch,
  index: number,
): ShownBatchState {
  if (state !== 'skipped' && state !== 'cancelled') return state;
  const wasSent = results.some((result) => result.batch === index && deliveryOf(result) !== 'not-sent');
  return wasSent ? 'unchecked' : 'skipped';
}

/** How many targets may have run the command, though no answer came from them. */
export function unansweredCount({ results }: Command): number {
  return results.filter(({ status, httpStatus }) => status === 'unknown' && httpStatus === null).length;
}
