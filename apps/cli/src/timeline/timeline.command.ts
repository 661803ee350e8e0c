import { describeDuration } from '@bls/domain';
import { TIMELINE_KINDS, type Timeline, type TimelineKind, type TimelineQuery } from '@bls/protocol';
import type { Command } from 'commander';
import { clientCommand, moment, someOf, type ClientOptions } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { EXIT } from '../exit-codes.js';
import { inert } from '../terminal/inert-text.js';
import { localTime } from '../terminal/local-time.js';
import { print, printJson, remark, withProgress } from '../terminal/output.js';
import { table } from '../terminal/table.js';
import { caveatText, changeName, eventText } from './event-text.js';

interface TimelineOptions extends ClientOptions {
  since?: string;
  until?: string;
  kind?: TimelineKind[];
}

export function timelineCommand(): Command {
  return clientCommand('timeline', "show a project's deploys, commands, errors and alerts in order of time")
    .argument('<project>')
    .option(
      '--since <when>',
      'a duration ago such as 15m, or a time (default: an hour before the end)',
      moment,
    )
    .option('--until <when>', 'the latest time, written like --since', moment)
    .option('--kind <kind>', `only these: ${TIMELINE_KINDS.join(', ')}`, someOf(TIMELINE_KINDS))
    .action(showTimeline);
}

async function showTimeline(project: string, options: TimelineOptions): Promise<void> {
  const query: TimelineQuery = { project, from: options.since, to: options.until, kind: options.kind };
  const timeline = await withProgress(
    'Reading',
    new ConsoleClient(options).get<Timeline>('/api/timeline', query),
  );
  const { events, unanswered, incomplete, incident, caveats } = timeline;

  const rows = events.map((event) => {
    const { at, kind, after } = event;
    const relation = after ? ` (${describeDuration(at - after.at)} after ${changeName(after)})` : '';
    return [localTime(at), kind, inert(eventText(event) + relation)];
  });
  if (options.json) await printJson(timeline);
  else if (rows.length > 0) await print(table(['TIME', 'KIND', 'EVENT'], rows));
  else remark('No events found.');

  if (incident.length === 0) for (const caveat of caveats ?? []) remark(caveatText(caveat));
  for (const { message } of unanswered) remark(`Events are missing. ${message}`);
  for (const { message } of incomplete) remark(message);
  if (unanswered.length > 0) process.exitCode = EXIT.unavailable;
  else if (incomplete.length > 0) process.exitCode = EXIT.failed;
}
