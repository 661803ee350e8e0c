import { exactTerm, LOG_BASELINES, type LogDifferences } from '@bls/protocol';
import { Option } from '@commander-js/extra-typings';
import { count, repeated } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { failAsPartial, remarkOn, selectingCommand, selectionOf } from '../logs/log-selection.js';
import { inert } from '../terminal/inert-text.js';
import { print, printJson, remark, withProgress } from '../terminal/output.js';
import { table } from '../terminal/table.js';

export const differencesCommand = selectingCommand(
  'differences',
  'show what the matching lines share and other lines do not',
)
  .addOption(
    new Option('--against <lines>', 'the other lines (default), or the span before --since').choices(
      LOG_BASELINES,
    ),
  )
  .option('--field <field>', 'only this field, such as template or address', repeated)
  .option('--limit <differences>', 'the most differences (default: 20)', count(1, 100))
  .action(async (patterns, options) => {
    const client = new ConsoleClient(options);
    const { against, field, limit } = options;
    const question = { ...(await selectionOf(client, patterns, options)), against, field, limit };
    const answer = await withProgress(
      'Comparing',
      client.get<LogDifferences>('/api/logs/differences', question),
    );
    if (options.json) await printJson(answer);
    await showDifferences(answer, options.json);
  });

/** With `onlyRemarks` it prints no table. */
export async function showDifferences(answer: LogDifferences, onlyRemarks = false): Promise<void> {
  const { differences, matched, baseline, unfinished } = answer;
  const percent = (share: number) => `${Number((100 * share).toPrecision(2))}%`;
  const rows = differences.map(({ field, value, count: lines, share, baselineShare, projects }) => [
    ...[String(lines), percent(share), percent(baselineShare)],
    ...[projects.join(', '), exactTerm(field, value)].map(inert),
  ]);
  if (matched === 0) remark('No lines found.');
  else if (baseline === 0) remark('There are no other lines to compare with.');
  else if (rows.length === 0) remark(`Nothing sets these ${matched} lines apart from ${baseline} others.`);
  else if (!onlyRemarks) await print(table(['LINES', 'SHARE', 'OTHERS', 'PROJECT', 'QUERY'], rows));
  remarkOn(answer);
  if (unfinished) failAsPartial();
}
