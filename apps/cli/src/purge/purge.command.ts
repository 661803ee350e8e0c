import { setTimeout as sleep } from 'node:timers/promises';
import {
  counted,
  inert,
  type Purge,
  type PurgeAccepted,
  type PurgePreview,
  type Purges,
} from '@bls/protocol';
import {
  clientCommand,
  ConsoleClient,
  PROJECT,
  repeated,
  SINCE,
  UNTIL,
  type ClientOptions,
} from '../client/index.js';
import { logFormatter } from '../logs/log-format.js';
import { allOf } from '../logs/log-selection.js';
import {
  EXIT,
  grid,
  localTime,
  print,
  printAnswer,
  printJson,
  remark,
  withProgress,
} from '../terminal/index.js';

interface PurgeOptions extends ClientOptions {
  dryRun?: true;
  yes?: true;
}

const POLL_EVERY = 300;

const DRY_RUN = ['--dry-run', 'only count the lines and show a few'] as const;
const YES = ['-y, --yes', 'delete them; without it nothing is deleted'] as const;

export const purgeCommand = clientCommand('purge', "delete a project's matching log lines for good")
  .argument('<project>')
  .option('--where, --query <query>', 'name:value is exact here; if repeated, all must hold', repeated)
  .option(...SINCE)
  .option(...UNTIL)
  .option('--all', 'every line of the project')
  .option(...DRY_RUN)
  .option(...YES)
  .action((project, { query, since: from, until: to, all, ...options }) =>
    purge('/api/logs/purge', { project, query: allOf(query), from, to, all }, project, options),
  );

export const eraseCommand = clientCommand('erase', "delete one end user's records and log lines for good")
  .argument('<userId>')
  .option(...PROJECT)
  .option(...DRY_RUN)
  .option(...YES)
  .action((userId, options) =>
    purge('/api/logs/erase', { userId, project: options.project }, `user ${userId}`, options),
  );

export const purgesCommand = clientCommand('purges', 'list the running and the latest purges').action(
  listPurges,
);

async function purge(path: string, request: object, subject: string, options: PurgeOptions): Promise<void> {
  const client = new ConsoleClient(options);
  if (options.dryRun || !options.yes) {
    const answer = client.post<PurgePreview>(path, { ...request, dryRun: true });
    return preview(await withProgress('Counting', answer), subject, options);
  }

  const { purgeId } = await client.post<PurgeAccepted>(path, request);
  remark(`Purge ${purgeId} has started. It goes on if you stop this command; "bls-console purges" shows it.`);
  const ended = await follow(client, purgeId);
  if (ended.status === 'failed') process.exitCode = EXIT.failed;
  if (options.json) return printJson(ended);
  const removed = `${counted(ended.removed, 'line')} and ${counted(ended.removedRecords, 'record')}`;
  await print(inert(`Removed ${removed} of ${subject}.`));
  if (ended.status === 'failed') remark(`The purge failed, so matching lines may be left: ${ended.reason}`);
  else if (ended.reason) remark(ended.reason);
}

async function preview(found: PurgePreview, subject: string, options: PurgeOptions): Promise<void> {
  // A script that forgot --yes must not take this for a purge.
  if (!options.dryRun) process.exitCode = EXIT.usage;
  if (options.json) await printJson(found);
  else {
    const count = `${found.unfinished ? 'At least ' : ''}${counted(found.matched, 'line')} of ${subject} would be deleted.`;
    await print(...found.sample.map(logFormatter({ projects: null, metadata: true })), inert(count));
    const rows = found.values.map(({ project, field, value, lines }) => [project, field, value, lines]);
    if (rows.length > 0) await print(grid(['PROJECT', 'FIELD', 'VALUE', 'LINES'], rows));
    if (found.otherValues > 0) await print(`And ${counted(found.otherValues, 'other value')}.`);
  }
  remark('Nothing was deleted. To delete them, run it with --yes and without --dry-run.');
}

async function follow(client: ConsoleClient, purgeId: string): Promise<Purge> {
  let last: Purge | undefined;
  const untilEnded = async () => {
    for (; ; await sleep(POLL_EVERY)) {
      const now = await client.get<Purge>(`/api/logs/purges/${purgeId}`);
      if (now.status !== 'running') return now;
      if (now.reason && now.reason !== last?.reason) remark(`Waiting: ${now.reason}`);
      last = now;
    }
  };
  const describe = () => `Purging ${last?.stage ?? 'lines'}: ${last?.removed ?? 0} lines removed`;
  return withProgress(describe, untilEnded());
}

async function listPurges(options: ClientOptions): Promise<void> {
  const answer = await new ConsoleClient(options).get<Purges>('/api/logs/purges');
  const rows = answer.purges.map((each) => ({
    TIME: localTime(each.requestedAt),
    PROJECT: each.project,
    BY: each.requestedBy,
    STATUS: each.status,
    LINES: each.removed,
    ID: each.purgeId,
    REASON: each.reason ?? '',
  }));
  await printAnswer(options.json, answer, rows, 'No purges.');
}
