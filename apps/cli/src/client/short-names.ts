import { fullProjectName, type ProjectList } from '@bls/protocol';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { ConsoleClient, ConsoleError, type Connection } from './console-client.js';

/** Before a command runs, replaces `shop` by `prod/shop` wherever it names a project and only one fits. */
export async function expandShortNames(command: CommandUnknownOpts): Promise<void> {
  const options = command.opts() as Connection & { project?: string[] };
  const client = new ConsoleClient(options);
  const expand = async (name: string) => {
    if (/[/*]/.test(name)) return name;
    try {
      const query = { q: name, logOnly: true, stale: true };
      const { projects, logOnly, nextCursor } = await client.get<ProjectList>('/api/projects', query);
      const names = [...projects, ...(logOnly?.projects ?? [])].map(({ projectName }) => projectName);
      return nextCursor === null && !logOnly?.error ? fullProjectName(name, names) : name;
    } catch (error) {
      // A caller who may not list projects can still use a full name, and the command reports any other failure.
      if (error instanceof ConsoleError) return name;
      throw error;
    }
  };
  const expandAll = (names: string[]) => Promise.all(names.map(expand));

  const [first] = command.processedArgs as (string | string[] | undefined)[];
  if (first !== undefined && command.registeredArguments[0]?.name() === 'project')
    command.processedArgs[0] = await (Array.isArray(first) ? expandAll(first) : expand(first));
  if (Array.isArray(options.project)) command.setOptionValue('project', await expandAll(options.project));
}
