import { compact } from 'es-toolkit';
import { inParallel } from '../concurrency/index.js';
import { storedNumber, type MappedLine, type PurgedRecords, type RecordSelection } from '../logs/index.js';
import type { RecordParts } from './parts.js';
import { MAX_RECORDS_PER_USER } from './policy.js';
import type { OperationRecords } from './ports.js';
import { positionOf, readUserId, type UserRecord } from './record.js';
import { fieldOf, recordIn } from './rule.js';

export function purgedRecords({ store, masked, keys, policyOf }: RecordParts): PurgedRecords {
  return {
    projects: async () => (await store.projects()).map(({ project }) => project),
    userKeys: () => keys.all(),
    erase: (project, userId) => masked.erase({ project, userId }),
    remove: (selection) => purgeRecords(store, selection),
    async linesOf(project, userId) {
      const policy = policyOf(project);
      const positions = new Set(compact((await masked.read({ project, userId })).map(positionOf)));
      return ({ line, position }) =>
        positions.has(position) ||
        recordIn(line, policy)?.userId === userId ||
        policy.rules.some(
          (rule) => rule.fields?.userId && readUserId(fieldOf(rule, line, 'userId')) === userId,
        );
    },
  };
}

/**
 * Removes the records of purged lines, and the records without a line that match by themselves. It looks at every
 * user, because a masked line does not say whose it is. Yields how many each step removed.
 */
async function* purgeRecords(store: OperationRecords, selection: RecordSelection): AsyncGenerator<number> {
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
