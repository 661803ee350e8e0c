import { projectFinding, type Finding } from '@bls/protocol';
import { inParallel } from '../../concurrency/index.js';
import type { LineSettings } from '../line/line-settings.js';
import type { LogPolicies } from '../policy.js';
import { EVERY_LINE } from '../query/filter/log-filter.js';
import { projectTag } from '../storage/project-tag.js';
import type { LogHistory } from './ports.js';

/** Each costs a query. Asking the doctor about one project always looks at that one. */
const MOST_PROJECTS = 50;
const AT_ONCE = 2;

/** Names a project's masks, so that a row can say which ones it was copied with. */
export function masksTag({ masks }: LineSettings): string | undefined {
  return masks && projectTag(JSON.stringify(masks));
}

/** Names the projects whose oldest line in history was copied before today's masks. */
export async function unmaskedHistoryFindings(
  { history, policies }: { history: LogHistory; policies: LogPolicies },
  projects: readonly string[],
): Promise<Finding[]> {
  const examine = async (project: string) => {
    const selection = { project, filter: EVERY_LINE, ranges: [{ start: 0, end: Infinity }] };
    const [oldest] = (await history.lines(selection, 'oldest-first', 1)).lines;
    return oldest && oldest.reading.maskedBy !== masksTag(policies(project))
      ? [projectFinding('warning', 'log-history-unmasked', project)]
      : [];
  };
  const masked = projects.filter((project) => policies(project).masks).slice(0, MOST_PROJECTS);
  return (await inParallel(masked, examine, AT_ONCE)).flat();
}
