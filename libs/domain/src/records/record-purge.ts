import { inParallel } from '../concurrency/index.js';
import { storedNumber, type MappedLine, type PurgedRecords, type RecordSelection } from '../logs/index.js';
import { namedField } from './field-reader.js';
import { MAX_RECORDS_PER_USER } from './policy.js';
import type { OperationRecords, RecordPolicies, RecordRemoval, UserKeys } from './ports.js';
import { readUserId, type UserRecord } from './record.js';
import { lineReader } from './rule.js';

export interface PurgedRecordsParts {
  /** Takes users by their own ids. */
  store: OperationRecords;
  /** Takes users as they are stored, so some by a hash. */
  stored: Pick<OperationRecords, 'read'> & RecordRemoval;
  keys: UserKeys;
  policyOf: RecordPolicies;
}

export function purgedRecords({ store, stored, keys, policyOf }: PurgedRecordsParts): PurgedRecords {
  return {
    projects: async () => (await store.projects()).map(({ project }) => project),
    userKeys: () => keys.all(),
    erase: (project, userId) => store.erase({ project, userId }),
    remove: (selection) => purgeRecords(stored, selection),
    async linesOf(project, userId) {
      const { rules, zone } = policyOf(project);
      const [read, records] = [
        lineReader(rules, zone),
        await store.read({ project, userId }, {}, MAX_RECORDS_PER_USER),
      ];
      const positions = new Set(
        records.flatMap(({ source, sourceId }) => (source === 'line' ? sourceId : [])),
      );
      const fields = rules.flatMap((rule) => (rule.fields?.userId ? namedField(rule.fields.userId) : []));
      return ({ line, position }) =>
        positions.has(position) ||
        read(line, 0)?.userId === userId ||
        fields.some((field) => readUserId(field(line.metadata)) === userId);
    },
  };
}

/**
 * Removes the records of purged lines, and the records without a line that match by themselves. It looks at every
 * user, because a masked line does not say whose it is. Yields how many each step removed.
 */
async function* purgeRecords(
  store: Pick<OperationRecords, 'read'> & RecordRemoval,
  selection: RecordSelection,
): AsyncGenerator<number> {
  const { project, requestedAt } = selection;
  const numberOf = ({ source, sourceId }: UserRecord) => (source === 'line' ? storedNumber(sourceId) : null);
  for await (const users of store.users(project)) {
    const held = await inParallel(users, (userId) =>
      store.read({ project, userId }, {}, MAX_RECORDS_PER_USER),
    );
    const numbers = held.flat().flatMap((record) => numberOf(record) ?? []);
    const states = new Map((await selection.statesOf(numbers)).map((state, at) => [numbers[at], state]));
    const goes = (record: UserRecord) => {
      const state = states.get(numberOf(record) ?? undefined) ?? 'unknown';
      if (state !== 'unknown') return state === 'purged';
      // When a posted record arrived is not stored, so its own time stands in.
      const isLater = record.source === 'post' && record.startTime > requestedAt;
      return !isLater && selection.matches(asLine(record), record.startTime);
    };
    let removed = 0;
    for (const records of held.map((each) => each.filter(goes)))
      if (records[0]) removed += await store.remove({ project, userId: records[0].userId }, records);
    yield removed;
  }
}

function asLine({ userId, operation, status, result, fields, startTime }: UserRecord): MappedLine {
  const metadata = { ...fields, userId, operation, status, result };
  return { id: null, time: startTime, level: 'info', message: '', metadata, cut: false };
}
