import type { Command, Project } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { finish } from '../sending/progress.js';
import { comparedWith } from '../sending/reach.js';
import type { Run, Step } from '../sending/run.js';
import { pendingIndexes } from '../sending/send-at-once.js';
import { Gate, type GateParts } from './gate.js';
import { beginBatch, halt, withBatch, type Halt } from './steps.js';

/** Takes a rollout from wherever it stands. Gives the step that ends or halts it, or null when it was interrupted. */
export async function rollOut(run: Run, parts: GateParts): Promise<Step | null> {
  const { rollout } = run.original;
  if (!rollout) return null;
  const { timer } = parts;
  const gate = new Gate(parts, run, rollout.plan);
  const halting =
    (why: Halt): Step =>
    (command) =>
      halt(command, why, timer.now());
  const seeing = (project: Project | null, command: Command): Command => ({
    ...command,
    reach: comparedWith(command.reach, run.record.roster ?? [], project),
  });
  const isIn = (index: number, ...states: string[]) =>
    run.goesOn && states.includes(run.command.rollout?.batches[index]?.state ?? '');

  const send = async (index: number): Promise<Step | undefined> => {
    const project = await gate.project();
    await run.advance((command) => beginBatch(seeing(project, command), index, project, timer.now()));
    if (!isIn(index, 'sending')) return;

    const indexes = pendingIndexes(run.command, index);
    const results = await run.send(indexes);
    const bad = results.find(({ status }) => status !== 'succeeded');
    if (bad) return halting({ cause: 'target-failed', message: `${bad.apiBaseUrl}: ${bad.message}` });
    if (results.length < indexes.length && !run.goesOn) return;
    const answeredAt = timer.now();
    const soaking = { state: 'soaking', answeredAt, soakUntil: answeredAt + rollout.plan.soakMs } as const;
    await run.advance((command) => withBatch(command, index, soaking));
  };

  const soak = async (index: number): Promise<Step | undefined> => {
    const outcome = await gate.judge(index);
    if (!outcome) return;
    const read: Step = (command) =>
      withBatch(seeing(outcome.project, command), index, { gate: outcome.reading });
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
    if (run.goesOn)
      return halting({ cause: 'gate-unreadable', message: `The gate could not be read. ${error.message}` });
  }
  return run.goesOn ? (command) => finish(command, timer.now()) : null;
}
