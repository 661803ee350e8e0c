import { MAX_GROUPS_LIMIT, type LogAggregate, type LogAggregateQuery, type LogGroup } from '@bls/protocol';
import { count, listed } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { failAsPartial, remarkOn, selectingCommand, selectionOf } from '../logs/log-selection.js';
import { inert } from '../terminal/inert-text.js';
import { localTime } from '../terminal/local-time.js';
import { print, printJson, remark, withProgress } from '../terminal/output.js';
import { table } from '../terminal/table.js';

export const statsCommand = selectingCommand('stats', 'count and measure log lines, grouped by their fields')
  .option('--by <field>', 'group by a field, level or project; up to three', listed)
  .option(
    '--stat <stat>',
    'count (default), sum(f), avg(f), min(f), max(f), p50(f) to p99(f), distinct(f)',
    listed,
  )
  .option('--step <duration>', 'split each group over time, such as 1m')
  .option('--limit <groups>', 'the most groups (default: 100)', count(1, MAX_GROUPS_LIMIT));

statsCommand.action(async (patterns, options) => {
  const client = new ConsoleClient(options);
  const { by, stat, step, limit } = options;
  const selection = await selectionOf(client, patterns, options);
  const question: LogAggregateQuery = { ...selection, by, stat, step, limit };
  const answer = await withProgress('Counting', client.get<LogAggregate>('/api/logs/aggregate', question));

  if (options.json) await printJson(answer);
  else if (answer.groups.length === 0) remark('No lines found.');
  else
    await print(
      groupsTable(answer.groups, [...new Set(by)], [...new Set(stat ?? ['count'])], step !== undefined),
    );
  remarkOn(answer);
  if (answer.omitted > 0) remark(`Smaller groups left out: ${answer.omitted}. --limit shows more.`);
  if (answer.tooManyGroups)
    failAsPartial('there were too many groups. Narrow the search, or group by another field.');
  else if (answer.unfinished) failAsPartial();
});

function groupsTable(groups: LogGroup[], by: string[], stats: string[], overTime: boolean): string {
  const rows = groups.map(({ key, start = 0, values }) => [
    ...by.map((field) => inert(key[field] ?? '(none)')),
    ...(overTime ? [localTime(new Date(start).toISOString())] : []),
    ...stats.map((stat) => figure(values[stat] ?? null)),
  ]);
  return table([...by, ...(overTime ? ['time'] : []), ...stats].map(inert), rows);
}

function figure(value: number | null): string {
  if (value === null) return '-';
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));
}
