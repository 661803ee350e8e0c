import { ERROR_ORDERS, type ErrorGroup, type ErrorGroups, type NamedCount } from '@bls/protocol';
import { Option } from '@commander-js/extra-typings';
import { count, moment } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { failAsPartial, remarkOn, selectingCommand, selectionOf } from '../logs/log-selection.js';
import { inert } from '../terminal/inert-text.js';
import { localTime } from '../terminal/local-time.js';
import { print, printJson, remark, withProgress } from '../terminal/output.js';
import { table } from '../terminal/table.js';

const MOST_GROUPS = 1000;
const NAMES_SHOWN = 2;

export const errorsCommand = selectingCommand('errors', 'list error lines in groups, largest first')
  .option('--new-since <when>', 'only the groups that were first seen since then', moment)
  .addOption(new Option('--order <order>', 'onset: by when each began or rose').choices(ERROR_ORDERS))
  .option('--limit <groups>', 'the most groups (default: 100)', count(1, MOST_GROUPS));

errorsCommand.action(async (patterns, options) => {
  const client = new ConsoleClient(options);
  const { newSince: firstSeenFrom, order, limit } = options;
  const question = { ...(await selectionOf(client, patterns, options)), firstSeenFrom, order, limit };
  const answer = await withProgress('Grouping', client.get<ErrorGroups>('/api/logs/errors', question));
  const { groups, totalGroups, listOnly, unfinished } = answer;

  if (options.json) await printJson(answer);
  else if (groups.length > 0)
    await print(
      table(
        [
          'GROUP',
          'COUNT',
          order === 'onset' ? 'ONSET' : 'FIRST SEEN',
          'LAST SEEN',
          'PROJECT',
          'INSTANCES',
          'ERROR',
        ],
        groups.map(row),
      ),
    );
  else if (!unfinished) remark('No errors found.');
  remarkOn(answer);
  if (totalGroups > groups.length)
    remark(
      `${order === 'onset' ? 'Later' : 'Smaller'} groups left out: ${totalGroups - groups.length}. --limit shows more.`,
    );
  if (listOnly.length > 0 && groups.length > 0)
    remark(`"First seen" reaches only as far as the list, in list storage: ${inert(listOnly.join(', '))}.`);
  if (unfinished) failAsPartial();
});

function row({
  id,
  count: lines,
  firstSeen,
  onset = firstSeen,
  lastSeen,
  projects,
  instances,
  template,
}: ErrorGroup): string[] {
  const cells = [projects.join(', '), names(instances), template].map(inert);
  return [id, String(lines), onset ? localTime(onset) : 'steady', localTime(lastSeen), ...cells];
}

function names(counts: NamedCount[]): string {
  const shown = counts.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return [...shown, ...(counts.length > NAMES_SHOWN ? ['…'] : [])].join(', ');
}
