import { ERROR_ORDERS, inert, someNames, type ErrorGroups } from '@bls/protocol';
import { count, moment, oneOf } from '../client/index.js';
import { askAbout, failAsPartial, remarkOn, selectingCommand } from '../logs/log-selection.js';
import { localTime, printAnswer, remark } from '../terminal/index.js';

const MOST_GROUPS = 1000;
const NAMES_SHOWN = 2;

export const errorsCommand = selectingCommand('errors', 'list error lines in groups, largest first')
  .option('--new-since <when>', 'only the groups that were first seen since then', moment)
  .option('--order <order>', 'count (default), or onset: by when each began or rose', oneOf(ERROR_ORDERS))
  .option('--limit <groups>', 'the most groups (default: 100)', count(1, MOST_GROUPS));

errorsCommand.action(async (patterns, { newSince: firstSeenFrom, order, limit, ...options }) => {
  const answer = await askAbout<ErrorGroups>('/api/logs/errors', patterns, options, {
    firstSeenFrom,
    order,
    limit,
  });
  const { groups, totalGroups, listOnly, unfinished } = answer;
  const rows = groups.map(({ firstSeen, onset = firstSeen, ...group }) => ({
    GROUP: group.id,
    COUNT: group.count,
    [order === 'onset' ? 'ONSET' : 'FIRST SEEN']: onset ? localTime(onset) : 'steady',
    'LAST SEEN': localTime(group.lastSeen),
    PROJECT: group.projects.join(', '),
    INSTANCES: someNames(
      group.instances.map(({ name }) => name),
      NAMES_SHOWN,
    ),
    ERROR: group.template,
  }));
  await printAnswer(options.json, answer, rows, !unfinished && 'No errors found.');
  remarkOn(answer);
  const which = order === 'onset' ? 'Later' : 'Smaller';
  const leftOut = totalGroups - groups.length;
  if (leftOut > 0) remark(`${which} groups left out: ${leftOut}. --limit shows more.`);
  if (listOnly.length > 0 && groups.length > 0)
    remark(`"First seen" reaches only as far as the list, in list storage: ${inert(listOnly.join(', '))}.`);
  if (unfinished) failAsPartial();
});
