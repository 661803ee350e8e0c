import { MAX_RECORDS_PAGE_SIZE, type EmptyRecords, type RecordsPage, type RecordsQuery } from '@bls/protocol';
import { clientCommand, ConsoleClient, count, PROJECT, SINCE, UNTIL } from '../client/index.js';
import { localTime, print, printJson, remark, table } from '../terminal/index.js';

const WHY_EMPTY: Record<EmptyRecords['reason'], (projects: string) => string> = {
  'past-last-page': () => '',
  'past-cap': (projects) => ` That period reaches back before the oldest record kept in ${projects}.`,
  'outside-period': (projects) => ` There are some outside that period, in ${projects}.`,
  'list-mode': (projects) => ` Log lines make no records in list mode: ${projects}.`,
  evicted: (projects) => ` Idle users were removed to make room in ${projects}.`,
  'no-records': () => '',
};

export const recordsCommand = clientCommand('records', 'show what one end user did, newest first')
  .argument('<userId>')
  .option(...PROJECT)
  .option(...SINCE)
  .option(...UNTIL)
  .option('--page <number>', 'counts from 1', count(1, 1_000_000))
  .option('--page-size <records>', '(default: 20)', count(1, MAX_RECORDS_PAGE_SIZE));

recordsCommand.action(async (userId, options) => {
  const { project, since: from, until: to, page: pageIndex, pageSize } = options;
  const query: RecordsQuery = { userId, project, from, to, pageIndex, pageSize };
  const page = await new ConsoleClient(options).get<RecordsPage>('/api/records', query);
  if (options.json) return printJson(page);
  const why = page.empty ? WHY_EMPTY[page.empty.reason](page.empty.projects.join(', ')) : '';
  if (page.total === 0) return remark(`No records of user ${userId}.${why}`);

  const rows = page.records.map((record) => ({
    TIME: localTime(record.startTime),
    PROJECT: record.projectName,
    OPERATION: record.operation,
    STATUS: record.status,
    RESULT: record.result,
    FIELDS: JSON.stringify(record.fields),
  }));
  await print(table(rows));
  for (const { projectName, oldestKept } of page.capped ?? [])
    remark(
      `${projectName} has dropped this user's records from before ${localTime(oldestKept)}, to keep within its cap.`,
    );
  const pages = Math.ceil(page.total / page.pageSize);
  if (pages > 1 || page.pageIndex > 1)
    remark(`Page ${page.pageIndex} of ${pages}; ${page.total} records in all. --page shows another.`);
});
