import { inertJson, type LogGap, type LogLine, type LogTailEvents, type LogTailState } from '@bls/protocol';
import { Option } from '@commander-js/extra-typings';
import { ConsoleClient, count, followEvents } from '../client/index.js';
import { print, remark } from '../terminal/index.js';
import { readHistory } from './history.js';
import { logFormatter } from './log-format.js';
import { selectingCommand, selectionOf } from './log-selection.js';

const DEFAULT_LINES = 100;
/** Lines come newest first and are printed oldest first, so they are all held at once. */
const MAX_LINES = 100_000;

const GAP_REASONS = {
  expired: 'retention removed them',
  'too-slow': 'they were not read fast enough',
  trimmed: 'their producer trimmed them',
  damaged: 'their block in Redis is damaged or gone',
  'storage-changed': 'the storage mode of the project changed',
};

export const logsCommand = selectingCommand('logs', 'read, search and follow the logs of projects')
  .addOption(new Option('-f, --follow', 'keep printing new lines').conflicts('until'))
  .option(
    '-n, --tail <lines>',
    `the newest lines (default: ${DEFAULT_LINES}; all with --since)`,
    count(0, MAX_LINES),
  )
  .option('--no-metadata', 'print messages alone');

logsCommand.action(async (patterns, options) => {
  const client = new ConsoleClient(options);
  const { from, to, ...filter } = await selectionOf(client, patterns, options);
  const { project } = filter;
  const wanted = options.tail ?? (options.since ? MAX_LINES : DEFAULT_LINES);
  const history = await readHistory(client, { ...filter, from, to }, wanted);

  const projects = project.length === 1 ? null : [...project, ...history.lines.map((line) => line.project)];
  const format = options.json
    ? (line: LogLine) => inertJson(line)
    : logFormatter({ projects, metadata: options.metadata });
  for (const line of history.lines) await print(format(line));
  if (history.limited && wanted === MAX_LINES)
    remark(`These are the newest ${MAX_LINES} lines. GET /api/logs/export has no such limit.`);
  if (!options.follow) {
    if (history.lines.length === 0) remark('No lines found.');
    return;
  }

  const tail = { ...filter, after: history.tailFrom ?? undefined };
  for await (const { event, data } of followEvents<LogTailEvents>(client, '/api/logs/tail', tail)) {
    if (event === 'log') await print(format(data));
    else if (event === 'state') remark(stateOf(data));
    else if (event === 'gap') remark(gapText(data));
  }
});

function stateOf({ stalled }: LogTailState): string {
  if (stalled.length === 0) return 'Following every project again.';
  return stalled
    .map(({ project, detail }) => `New lines of ${project} cannot be followed: ${detail}`)
    .join('\n');
}

function gapText({ count, project, reason }: LogGap): string {
  return `${count ?? 'Some'} lines of ${project} are missing here: ${GAP_REASONS[reason]}.`;
}
