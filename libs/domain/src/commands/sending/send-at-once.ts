import type { Command, Reach } from '@bls/protocol';
import { messageOf, Refusal } from '../../refusal/index.js';
import type { CommandTimer, ProjectDirectory } from '../ports.js';
import { finish, isPending } from '../state/transitions.js';
import { comparedWith } from '../state/instances.js';
import type { AtMostOnceRun, Step } from './at-most-once-run.js';

/** In less time than this, the registry cannot have seen an instance come or go. */
const TOO_QUICK_FOR_CHANGES = 50;

export function pendingIndexes({ results }: Command, batch?: number): number[] {
  return results.flatMap((result, index) => (isPending(result) && result.batch === batch ? index : []));
}

/** Sends to every target. Gives the step that ends the command, or null when it was interrupted. */
export async function sendAtOnce(
  run: AtMostOnceRun,
  directory: ProjectDirectory,
  timer: CommandTimer,
): Promise<Step | null> {
  const indexes = pendingIndexes(run.command);
  if ((await run.send(indexes)).length < indexes.length) return null;

  const quick = timer.now() - run.original.createdAt < TOO_QUICK_FOR_CHANGES;
  const compared = quick ? (reach: Reach) => reach : await comparison(run, directory);
  return (command) => finish({ ...command, reach: compared(command.reach) }, timer.now());
}

async function comparison(run: AtMostOnceRun, directory: ProjectDirectory): Promise<(reach: Reach) => Reach> {
  try {
    const project = await directory.find(run.original.projectName);
    return (reach) => comparedWith(reach, run.record.roster ?? [], project);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const note = `Which instances came or went meanwhile is not known. ${messageOf(error)}`;
    return (reach) => ({ ...reach, notes: [...reach.notes, note] });
  }
}
