import { LogAggregator, maskRules, PurgeRunner, PurgeService } from '../../logs/index.js';
import { purgedRecords } from '../../records/index.js';
import { InMemoryRecords } from '../records/in-memory-records.js';
import { recordRules } from '../records/records.fixture.js';
import { logsInMemory } from './in-memory-logs.fixture.js';
import { InMemoryPurgeStore } from './in-memory-purge-store.js';
import { admin } from './logs.fixture.js';

/** Logs, records and purges in memory, joined as the logs service joins them. */
export function personalData(policy = {}, logs = logsInMemory(policy)) {
  const { clock, reader, policies, intake, state } = logs;
  const stored = new InMemoryRecords(clock);
  logs.policy.userKey = 'key';
  const records = recordRules({ clock, store: stored, accounting: stored, returned: stored }, { policies });
  logs.observer.observe.mockImplementation((batch) => records.intake.observe(batch));

  let ids = 0;
  const parts = {
    ...logs,
    store: new InMemoryPurgeStore(),
    time: clock,
    history: async () => (await logs.tier?.parts.guard.requireReach(), logs.tier ?? null),
    audit: jest.fn(),
    newId: () => `p${++ids}`,
    storeNext: (project) => intake.storeNext(project),
    records: purgedRecords(records),
    errorGroups: { removeTemplates: jest.fn() },
    files: { rewrite: jest.fn(async () => true) },
  };
  const service = new PurgeService(parts);
  const run = () => new PurgeRunner(parts).run({ aborted: false });
  return {
    ...logs,
    records,
    service,
    run,
    purges: parts,
    setMasks: (settings) => (logs.policy.masks = maskRules(settings)),
    preview: (request) => service.preview(admin, { project: 'shop', ...request }),
    start: (request) => service.start(admin, { project: 'shop', ...request }),
    async purge(request) {
      const { purgeId } = await service.start(admin, { project: 'shop', ...request });
      await run();
      return service.get(admin, purgeId);
    },
    async erase(userId, caller = admin) {
      const { purgeId } = await service.start(caller, { userId });
      await run();
      return service.get(caller, purgeId);
    },
    aggregate: (request) =>
      new LogAggregator({ ...logs, timeLimit: 60_000 }).aggregate(admin, {
        project: ['shop'],
        limit: 100,
        ...request,
      }),
    /** Everything that the stores hold of the project, as text. */
    async storedText() {
      const { index, list, staging, open } = state.of('shop');
      const blocks = await Promise.all(index.map((block) => reader.lines('shop', block)));
      const bytes = [...blocks.flat(), ...list, ...staging, ...open.flatMap(({ entries }) => entries)];
      const held: object[] = [await parts.store.all()];
      for await (const users of stored.users('shop'))
        for (const userId of users) held.push(await stored.read({ project: 'shop', userId }, {}, 1000));
      return bytes.map((each) => Buffer.from(each).toString()).join('\n') + JSON.stringify(held);
    },
  };
}
