import { exactTerm, formatPercent, LOG_BASELINES, type LogDifferences } from '@bls/protocol';
import { count, oneOf, repeated } from '../client/index.js';
import { askAbout, failAsPartial, remarkOn, selectingCommand } from '../logs/log-selection.js';
import { printAnswer, remark } from '../terminal/index.js';

export const differencesCommand = selectingCommand('differences', 'show what sets the matching lines apart')
  .option('--against <lines>', 'rest (default), or before: the span before --since', oneOf(LOG_BASELINES))
  .option('--field <field>', 'only this field, such as template or address', repeated)
  .option('--limit <differences>', 'the most differences (default: 20)', count(1, 100))
  .action(async (patterns, { against, field, limit, ...options }) => {
    const answer = askAbout<LogDifferences>('/api/logs/differences', patterns, options, {
      against,
      field,
      limit,
    });
    await showDifferences(await answer, options.json);
  });

export async function showDifferences(answer: LogDifferences, json?: true): Promise<void> {
  const { differences, matched, baseline, unfinished } = answer;
  const rows = differences.map(({ field, value, count, share, baselineShare, projects }) => ({
    LINES: count,
    SHARE: formatPercent(share),
    OTHERS: formatPercent(baselineShare),
    PROJECT: projects.join(', '),
    QUERY: exactTerm(field, value),
  }));
  await printAnswer(json, answer, rows);
  if (matched === 0) remark('No lines found.');
  else if (baseline === 0) remark('There are no other lines to compare with.');
  else if (rows.length === 0) remark(`Nothing sets these ${matched} lines apart from ${baseline} others.`);
  remarkOn(answer);
  if (unfinished) failAsPartial();
}
