import { Refusal } from '../../refusal/index.js';
import { projectNameFault } from '../../text/index.js';
import type { LogCatalog } from '../ports.js';

/** Adds the projects that log but that nobody has asked for. */
export async function discoverProjects(
  catalog: LogCatalog,
  by: 'list' | 'stored',
  stop: { readonly aborted: boolean },
): Promise<void> {
  for await (const found of catalog.discover(by)) {
    if (stop.aborted) return;
    if (await catalog.add(found.filter((name) => projectNameFault(name) === null))) continue;
    const message =
      'More projects have logs than LOG_MAX_PROJECTS allows; the lists of the rest are left alone.';
    throw new Refusal('unprocessable', 'too-many-projects', message);
  }
}
