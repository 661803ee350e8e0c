import { leftOutWords, projectFinding, type Finding, type LeftOutCause } from '@bls/protocol';
import { Refusal, type RefusalKind } from '../../refusal/index.js';
import type { LeftOut, LeftOutLines } from './ports.js';

const REFUSALS: Record<LeftOutCause, [kind: RefusalKind, code: string]> = {
  forbidden: ['forbidden', 'outside-scope'],
  'list-storage': ['unprocessable', 'list-storage'],
  'too-many-projects': ['unprocessable', 'too-many-projects'],
  'invalid-name': ['invalid', 'invalid-project-name'],
  'not-a-list': ['conflict', 'wrong-key-type'],
};

export function describeLeftOut({ project, lines, cause }: LeftOut): string {
  const [why, , fix] = leftOutWords(project, lines, cause);
  return `${why} ${fix}`;
}

/** For a body of which no line may be stored. */
export function refusalOf(leftOut: LeftOut): Refusal {
  return new Refusal(...REFUSALS[leftOut.cause], describeLeftOut(leftOut));
}

export async function leftOutFindings(
  store: LeftOutLines,
  isVisible: (project: string) => boolean,
): Promise<Finding[]> {
  const recent = (await store.recent()).filter(({ project }) => isVisible(project));
  return recent.map(({ project, lines, cause, lastAt }) =>
    projectFinding('warning', 'lines-left-out', project, lines, cause, lastAt),
  );
}
