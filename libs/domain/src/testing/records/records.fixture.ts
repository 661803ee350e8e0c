import type { Caller } from '../../access/index.js';
import {
  MaskedRecords,
  RecordBudget,
  RecordIntake,
  RecordLookups,
  recordPolicy,
  RecordReports,
  RecordService,
  rememberReturnedLines,
} from '../../records/index.js';
import { logPolicy, storedPosition } from '../../logs/index.js';
import { FakeClock } from '../fake-clock.js';
import { InMemoryRecords } from './in-memory-records.js';

export const callerWith = (role, ...projects): Caller => ({
  name: role,
  via: 'token',
  grants: [{ role, projects }],
});
export const admin = callerWith('admin', '*');

export const T0 = Date.parse('2026-03-01T00:00:00Z');
export const op = (userId, operation, offset = 0) => ({ userId, operation, startTime: T0 + offset });
export const numbered = (userId, total) => Array.from({ length: total }, (_, n) => op(userId, `op${n}`, n));
export const users = (prefix, total, more?) =>
  Array.from({ length: total }, (_, n) => ({ userId: `${prefix}${n}`, operation: 'pay', ...more }));
export const operations = (page) => page.records.map(({ operation }) => operation);

const linesOf = (metadatas) => metadatas.map((metadata) => ({ id: null, message: '', time: null, metadata }));

export function inMemoryAdapters(clock = new FakeClock()) {
  const store = new InMemoryRecords(clock);
  return { clock, store, accounting: store, returned: store };
}

/** The records' rules on the given adapters. */
export function recordRules(
  adapters,
  {
    keepPerUser = 200,
    inListMode = [],
    settings = {},
    lineAt = jest.fn(),
    policies = () =>
      logPolicy({ maskSecrets: false }, { storage: 'list', maxAge: null, maxLines: null, maxSize: null }),
  } = {},
) {
  const { clock, store } = adapters;
  const events = {
    added: jest.fn(),
    dropped: jest.fn(),
    evicted: jest.fn(),
    measured: jest.fn(),
  };
  const keys = { current: 'key', all: async () => ['key'] };
  const parts = {
    ...adapters,
    events,
    audit: jest.fn(),
    keys,
    policies,
    time: clock,
    lookup: { lineAt },
    masked: new MaskedRecords(store, keys, policies),
    catalog: { names: async () => inListMode },
    policyOf: () => recordPolicy(settings, { zone: 'UTC', keepPerUser }),
    limits: { budgetBytes: 1e9, recordsPerUser: keepPerUser },
  };
  const [intake, service, lookups] = [
    new RecordIntake(parts),
    new RecordService(parts),
    new RecordLookups(parts),
  ];
  return {
    ...parts,
    intake,
    service,
    lookups,
    reports: new RecordReports(parts),
    budget: (budgetBytes) => {
      const budget = new RecordBudget({ ...parts, limits: { budgetBytes } });
      return () => budget.enforce({ aborted: false });
    },
    /** Takes in lines with this metadata, the first of them as line number `first`. */
    observe: (project, metadatas, first = 0) =>
      intake.observe({
        project,
        arrivedAt: clock.time,
        lines: linesOf(metadatas),
        positionOf: (index) => storedPosition(first + index),
      }),
    /** As `restore-lists` does. */
    returnToList: (project, metadatas, first = 0) =>
      rememberReturnedLines(parts, project, first, linesOf(metadatas)),
    post: (project, body, batchId = 'batch') =>
      service.post(admin, { project, body: typeof body === 'string' ? body : JSON.stringify(body), batchId }),
    page: (projects, userId, request?, caller = admin) =>
      lookups.page(caller, projects, { userId, pageIndex: 1, pageSize: 200, ...request }),
  };
}

export const recordsInMemory = (options?) => recordRules(inMemoryAdapters(), options);
