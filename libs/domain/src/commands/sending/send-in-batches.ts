import { because, type Command, type Project, type Rollout } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { comparedWith } from '../state/instances.js';
import { beginBatch, halt, haltBecause, withBatch, type Halt } from '../state/rollout-transitions.js';
import { finish } from '../state/transitions.js';
import type { AtMostOnceRun, Step } from './at-most-once-run.js';
import { RolloutGate } from './rollout-gate.js';

/** Runs a rollout's remaining batches. Returns the step that ends or halts it, or null when it was interrupted. */
export async function sendInBatches(run: AtMostOnceRun, { plan, batches }: Rollout): Promise<Step | null> {
  const { timer } = run.parts;
  const gate = new RolloutGate(run, plan);
  const withReach = (command: Command, project: Project | null) =>
    comparedWith(command, run.record.roster ?? [], project);
  const isIn = (index: number, ...states: string[]) =>
    run.active && states.includes(run.command.rollout?.batches[index]?.state ?? '');
  const halting = (found: Halt) => (command: Command) => halt(command, found, timer.now());

  const send = async (index: number): Promise<Step | undefined> => {
    const start = await gate.start();
    const project = await gate.project();
    if (!run.active) return;
    await run.advance((command) => beginBatch(withReach(command, project), index, project, start));
    if (!isIn(index, 'sending')) return;
    const { sent, isWhole } = await run.send(index);
    const bad = sent.find(({ status }) => status !== 'succeeded');
    const failed = bad && because('target-failed', bad.apiBaseUrl, bad.httpStatus ?? 0);
    if (failed) return halting(haltBecause('target-failed', failed, bad.message));
    if (!isWhole && !run.active) return;
    const answeredAt = timer.now();
    const soaking = { state: 'soaking', answeredAt, soakUntil: answeredAt + plan.soakMs } as const;
    await run.advance((command) => withBatch(command, index, soaking));
  };

  const soak = async (index: number): Promise<Step | undefined> => {
    const outcome = await gate.judge(index);
    if (!outcome) return;
    const { project, reading, halt: why } = outcome;
    const read: Step = (command) => withBatch(withReach(command, project), index, { gate: reading });
    if (why) return (command) => halt(read(command), why, timer.now());
    await run.advance((command) => withBatch(read(command), index, { state: 'passed' }));
  };

  try {
    for (const index of batches.keys()) {
      const stop =
        (isIn(index, 'pending', 'sending') && (await send(index))) ||
        (isIn(index, 'soaking') && (await soak(index)));
      if (stop) return stop;
    }
  } catch (error) {
    if (!(error instanceof Refusal) || !/^(registry|logs)-unavailable$/.test(error.code)) throw error;
    if (run.active)
      return halting(haltBecause('gate-unreadable', because('gate-unread', error.code), error.message));
  }
  return run.active ? (command) => finish(command, timer.now()) : null;
}
