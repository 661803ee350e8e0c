import { MAX_GROUPS_LIMIT, STAT_FORMS, type LogAggregate, type LogGroup } from '@bls/protocol';
import { count, listed } from '../client/index.js';
import { askAbout, failAsPartial, remarkOn, selectingCommand } from '../logs/log-selection.js';
import { grid, localTime, print, printJson, remark } from '../terminal/index.js';

export const statsCommand = selectingCommand('stats', 'count and measure log lines, grouped by their fields')
  .option('--by <field>', 'group by a field, level or project; up to three', listed)
  .option('--stat <stat>', `${STAT_FORMS}; count is the default`, listed)
  .option('--step <duration>', 'split each group over time, such as 1m')
  .option('--limit <groups>', 'the most groups (default: 100)', count(1, MAX_GROUPS_LIMIT));

statsCommand.action(async (patterns, { by, stat, step, limit, ...options }) => {
  const answer = await askAbout<LogAggregate>('/api/logs/aggregate', patterns, options, {
    by,
    stat,
    step,
    limit,
  });
  if (options.json) await printJson(answer);
  else if (answer.groups.length === 0) remark('No lines found.');
  else await print(groupsTable(answer.groups, [...new Set(by)], [...new Set(stat ?? ['count'])], !!step));
  remarkOn(answer);
  if (answer.omitted > 0) remark(`Smaller groups left out: ${answer.omitted}. --limit shows more.`);
  if (answer.tooManyGroups)
    failAsPartial('there were too many groups. Narrow the search, or group by another field.');
  else if (answer.unfinished) failAsPartial();
});

function groupsTable(groups: LogGroup[], by: string[], stats: string[], overTime: boolean): string {
  const rows = groups.map(({ key, start = 0, values }) => [
    ...by.map((field) => key[field] ?? '(none)'),
    ...(overTime ? [localTime(start)] : []),
    ...stats.map((stat) => figure(values[stat] ?? null)),
  ]);
  return grid([...by, ...(overTime ? ['time'] : []), ...stats], rows);
}

function figure(value: number | null): string {
  if (value === null) return '-';
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));
}
