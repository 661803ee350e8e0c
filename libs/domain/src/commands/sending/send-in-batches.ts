import type { Command, Project } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { finish } from '../state/transitions.js';
import { comparedWith } from '../state/instances.js';
import type { AtMostOnceRun, Step } from './at-most-once-run.js';
import { pendingIndexes } from './send-at-once.js';
import { RolloutGate, type GateParts } from './rollout-gate.js';
import { beginBatch, halt, withBatch, type Halt } from '../state/rollout-transitions.js';

/** Runs a rollout's remaining batches. Returns the step that ends or halts it, or null when it was interrupted. */
export async function sendInBatches(run: AtMostOnceRun, parts: GateParts): Promise<Step | null> {
  const { rollout } = run.original;
  if (!rollout) return null;
  const { timer } = parts;
  const gate = new RolloutGate(parts, run, rollout.plan);
  const halting =
    (why: Halt): Step =>
    (command) =>
      halt(command, why, timer.now());
  const withReach = (project: Project | null, command: Command): Command => ({
    ...command,
    reach: comparedWith(command.reach, run.record.roster ?? [], project),
  });
  const isIn = (index: number, ...states: string[]) =>
    run.active && states.includes(run.command.rollout?.batches[index]?.state ?? '');

  const send = async (index: number): Promise<Step | undefined> => {
    const start = await gate.start();
    const project = await gate.project();
    if (!run.active) return;
    await run.advance((command) => beginBatch(withReach(project, command), index, project, start));
    if (!isIn(index, 'sending')) return;

    const indexes = pendingIndexes(run.command, index);
    const results = await run.send(indexes);
    const bad = results.find(({ status }) => status !== 'succeeded');
    if (bad) return halting({ cause: 'target-failed', message: `${bad.apiBaseUrl}: ${bad.message}` });
    if (results.length < indexes.length && !run.active) return;
    const answeredAt = timer.now();
    const soaking = { state: 'soaking', answeredAt, soakUntil: answeredAt + rollout.plan.soakMs } as const;
    await run.advance((command) => withBatch(command, index, soaking));
  };

  const soak = async (index: number): Promise<Step | undefined> => {
    const outcome = await gate.judge(index);
    if (!outcome) return;
    const read: Step = (command) =>
      withBatch(withReach(outcome.project, command), index, { gate: outcome.reading });
    const why = outcome.halt;
    if (why) return (command) => halting(why)(read(command));
    await run.advance((command) => withBatch(read(command), index, { state: 'passed' }));
  };

  try {
    for (const index of rollout.batches.keys()) {
      const stop =
        (isIn(index, 'pending', 'sending') && (await send(index))) ||
        (isIn(index, 'soaking') && (await soak(index)));
      if (stop) return stop;
    }
  } catch (error) {
    if (!(error instanceof Refusal) || !/^(registry|logs)-unavailable$/.test(error.code)) throw error;
    if (run.active)
      return halting({ cause: 'gate-unreadable', message: `The gate could not be read. ${error.message}` });
  }
  return run.active ? (command) => finish(command, timer.now()) : null;
}
