import {
  caveatText,
  entryText,
  incidentQuestions,
  inert,
  iso,
  relationOf,
  TIMELINE_KINDS,
  type LogDifferences,
  type Overview,
  type Reader,
  type Timeline,
  type TimelineEntry,
  type TimelineQuery,
} from '@bls/protocol';
import { clientCommand, ConsoleClient, moment, repeated, someOf, UNTIL } from '../client/index.js';
import { showDifferences } from '../differences/differences.command.js';
import { EXIT, localTime, print, printAnswer, remark, table, withProgress } from '../terminal/index.js';

const READER: Reader = { language: 'en', time: localTime };

export const timelineCommand = clientCommand('timeline', 'show deploys, commands, errors and alerts in order')
  .argument('[project]', 'without one: which projects broke first, and what their errors share')
  .option('--since <when>', 'a duration ago such as 15m, or a time (default: an hour before the end)', moment)
  .option(...UNTIL)
  .option('--kind <kind>', `only these: ${TIMELINE_KINDS.join(', ')}`, someOf(TIMELINE_KINDS))
  .option('--label <name=value>', 'with no project: only the projects with this label', repeated);

timelineCommand.action(async (project, options) => {
  const { since: from, until: to, kind, label, json } = options;
  const query: TimelineQuery = { project, from, to, kind, label };
  const client = new ConsoleClient(options);
  const timeline = await withProgress('Reading', client.get<Timeline | Overview>('/api/timeline', query));
  const { events, unanswered, incomplete, incident } = timeline;

  await printAnswer(json, timeline, events.map(eventRow), 'No events found.');

  if ('projects' in timeline) {
    if (!json && !kind) await showIncident(client, timeline, label && timeline.projects);
    if (timeline.omitted > 0) remark(`Older events left out: ${timeline.omitted}.`);
  } else if (incident.length === 0)
    for (const caveat of timeline.caveats ?? []) remark(caveatText(caveat, READER));
  for (const { message } of unanswered) remark(`Events are missing. ${message}`);
  for (const { message } of incomplete) remark(message);
  if (unanswered.length > 0) process.exitCode = EXIT.unavailable;
  else if (incomplete.length > 0) process.exitCode = EXIT.failed;
});

function eventRow(event: TimelineEntry & { projectName?: string }) {
  const relation = relationOf(event, READER);
  const EVENT = eventText(event) + (relation ? ` (${relation})` : '');
  return { TIME: localTime(event.at), PROJECT: event.projectName, KIND: event.kind, EVENT };
}

function eventText(event: TimelineEntry): string {
  const { title, details } = entryText(event, READER);
  // The page shows these by a link or an icon.
  if (event.kind === 'command' && event.instances.length > 0)
    details.push(`sent to ${event.instances.join(' ')}`);
  if (event.kind === 'rollout-halted' && event.message) details.push(event.message);
  if (event.kind === 'new-error') details.push(`group ${event.groupId}`);
  if (event.kind === 'status') details.push(event.previous ? `was ${event.previous}` : event.status);
  return details.length > 0 ? `${title}: ${details.join(', ')}` : title;
}

async function showIncident(client: ConsoleClient, overview: Overview, only?: string[]): Promise<void> {
  const { incident, caveats, projects, unanswered } = overview;
  const questions = incidentQuestions(overview, only);
  if (!questions) {
    for (const caveat of caveats ?? []) remark(`${inert(caveat.projectName)}: ${caveatText(caveat, READER)}`);
    if (caveats)
      remark(`Projects looked at: ${projects.length}. None went down, or had a surge of errors or an alert.`);
    return;
  }
  await print(
    `\nIn the order in which they broke, which is no proof of cause:\n${table(incident.map(eventRow))}`,
  );
  if (unanswered.some(({ service }) => service === 'logs')) return;
  for (const [title, question] of [
    ['What their errors share', questions.shared],
    ['Messages that are new or have risen', questions.risen],
  ] as const) {
    await print(`\n${title}, ${localTime(question.from)} to ${localTime(question.to)}:`);
    const query = { ...question, from: iso(question.from), to: iso(question.to) };
    await showDifferences(await client.get<LogDifferences>('/api/logs/differences', query));
  }
}
