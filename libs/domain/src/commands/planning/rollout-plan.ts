import type { Rollout, RolloutBatch, RolloutPlan, TargetResult } from '@bls/protocol';
import { MINUTE, SECOND } from '../../time/index.js';
import type { CommandRules } from '../ports.js';
import type { CommandRequest } from './validated-command.js';

const DEFAULT_BATCHES = 4;

/** Puts one canary first, and the other targets that can be sent to in batches. */
export function planRollout(
  targets: readonly TargetResult[],
  configured: CommandRules['rollout'],
  asked: CommandRequest['rollout'],
): { results: TargetResult[]; rollout: Rollout } {
  const afterCanary = targets.filter(({ status }) => status === 'pending').length - 1;
  const plan: RolloutPlan = {
    batchSize:
      asked?.batchSize ?? configured.batchSize ?? Math.max(Math.ceil(afterCanary / DEFAULT_BATCHES), 1),
    soakMs: asked?.soak ?? configured.soak ?? 30 * SECOND,
    heartbeatWaitMs: configured.heartbeatWait ?? MINUTE,
    baselineMs: configured.baseline ?? 5 * MINUTE,
    errorFactor: configured.errorFactor ?? 2,
    minErrors: configured.minErrors ?? 5,
    requireTraffic: configured.requireTraffic ?? false,
    ...((asked?.haltOnNewError || configured.haltOnNewError) && { haltOnNewError: true }),
  };
  let position = 0;
  const results = targets.map((target) =>
    target.status === 'pending' ? { ...target, batch: Math.ceil(position++ / plan.batchSize) } : target,
  );
  const length = 1 + Math.ceil(afterCanary / plan.batchSize);
  const batches = Array.from({ length }, (): RolloutBatch => ({ state: 'pending' }));
  return { results, rollout: { state: 'running', plan, batches } };
}
