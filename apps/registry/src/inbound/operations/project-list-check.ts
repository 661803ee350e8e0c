import type { ProjectBoard } from '@bls/domain';
import type { CheckResult } from '@bls/service-kit';

/** A key of the wrong type or a stalled fold fails; invalid entries are only counted. */
export async function checkProjectList(board: ProjectBoard): Promise<CheckResult> {
  const { stale, names, rejected } = await board.current();
  const figures = { projects: names.length, rejected, listLength: board.listLength };
  if (!stale) return { status: 'up', ...figures };
  return { status: 'down', message: 'heartbeats are not being folded', ...figures };
}
