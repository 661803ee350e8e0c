import { matchesWildcard } from '@bls/domain';
import { LOG_LEVELS, type Hinted, type LogProjects } from '@bls/protocol';
import { clientCommand, ConsoleClient, repeated, SINCE, someOf, UNTIL } from '../client/index.js';
import { EXIT, remark, withProgress } from '../terminal/index.js';

type SelectionOptions = ReturnType<ReturnType<typeof selectingCommand>['opts']>;

/** A command with the arguments and flags that choose log lines. */
export function selectingCommand(name: string, description: string) {
  return clientCommand(name, description)
    .argument('[project...]', "names, or patterns such as 'order*' (default: all)")
    .option(...SINCE)
    .option(...UNTIL)
    .option('--level <level>', `only these: ${LOG_LEVELS.join(', ')}`, someOf(LOG_LEVELS))
    .option('-q <terms>', 'plain terms: substring, "whole words", field:value, -excluded', repeated)
    .option(
      '--where, --query <query>',
      'terms with OR, NOT, brackets, status:>=500, 5* and /patterns/',
      repeated,
    )
    .option('--extract <pattern>', "makes fields of a message's text, as in 'took (?P<took>\\S+)'")
    .option('--error-group <id>', 'only the lines of a group that bls-console errors lists');
}

export async function selectionOf(
  client: ConsoleClient,
  patterns: string[],
  { since: from, until: to, level, q, query, extract, errorGroup }: SelectionOptions,
) {
  const project = await resolveProjects(client, patterns);
  return { project, level, q: q?.join(' '), query: allOf(query), extract, errorGroup, from, to };
}

/** Asks a route about the selected lines. */
export async function askAbout<Answer>(
  path: string,
  patterns: string[],
  options: SelectionOptions,
  question: object,
) {
  const client = new ConsoleClient(options);
  const selection = await selectionOf(client, patterns, options);
  return withProgress('Reading', client.get<Answer>(path, { ...selection, ...question }));
}

/** One query that holds when each of these does. */
export function allOf(queries: string[] = []): string | undefined {
  return queries.length > 1 ? queries.map((text) => `(${text})`).join(' ') : queries[0];
}

/** Passes on what an answer says about itself. One that lacks lines fails the command. */
export function remarkOn({ hints = [], missing = [] }: Hinted): void {
  for (const { reason } of hints) remark(reason);
  for (const { project, count } of missing)
    remark(`${count} lines of ${project} could not be read from Redis.`);
  if (missing.length > 0) process.exitCode ??= EXIT.failed;
}

/** A project that is really called `a*` is meant by that name, and no other. */
async function resolveProjects(client: ConsoleClient, patterns: string[]): Promise<string[]> {
  if (!patterns.some((pattern) => pattern.includes('*'))) return [...new Set(patterns)];
  const known = (await client.get<LogProjects>('/api/logs/projects')).projects.map(({ project }) => project);
  const names = patterns.flatMap((pattern) => {
    if (!pattern.includes('*') || known.includes(pattern)) return pattern;
    const matching = known.filter((name) => matchesWildcard(pattern, name));
    if (matching.length === 0) throw new Error(`No project with logs matches ${pattern}.`);
    return matching;
  });
  return [...new Set(names)];
}

/** Partial figures must not pass for whole ones, so they fail the command. */
export function failAsPartial(
  why = 'not every line was read. Narrow the search with --since or --query.',
): void {
  remark(`These figures are partial: ${why}`);
  process.exitCode ??= EXIT.failed;
}
