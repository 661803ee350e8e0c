import type { Caller } from '../../access/index.js';
import {
  BlockReader,
  indexedLogs,
  IntakePace,
  IntakeRounds,
  listLogs,
  ListRestorer,
  LogCounter,
  LogDoctor,
  LogExporter,
  LogPoster,
  LogQueries,
  LogRetention,
  LogStatistics,
  LogTail,
  mergeBlocks,
  noteReturnedLines,
  PLAIN_LINES,
  postedLines,
  ProjectIntake,
  ProjectLogs,
  SegmentScanner,
  StorageHealth,
  TailFeed,
  type HistoryTier,
  type LogPolicies,
} from '../../logs/index.js';
import { SteadyTime } from '../../time/index.js';

export const admin: Caller = { name: 'admin', via: 'token', grants: [{ role: 'admin', projects: ['*'] }] };
export const line = (message, fields?) =>
  JSON.stringify({ level: 'info', message: String(message), ...fields });
export const numbers = (from, to) => Array.from({ length: to - from }, (_, at) => String(from + at));

interface Options {
  budget?: number;
  searchBudget?: number;
  replica?: string;
  cacheBytes?: number;
  historyOn?: (parts) => HistoryTier;
}

/** One replica's rules for logs on either set of adapters, driven by hand. `policy` may be changed at any time. */
export function logRules(
  adapters,
  chosen = {},
  { budget = 1e9, searchBudget = 60_000, replica = 'one', cacheBytes = 32e6, historyOn }: Options = {},
) {
  const policy: ReturnType<LogPolicies> = {
    storage: 'indexed',
    push: 'rpush',
    ...PLAIN_LINES,
    maxAge: null,
    maxLines: null,
    maxSize: 1e9,
    ...chosen,
  };
  const policies = () => policy;
  const events = {
    stored: jest.fn(),
    leftOut: jest.fn(),
    removed: jest.fn(),
    measured: jest.fn(),
    failed: jest.fn(),
  };
  const observer = { observe: jest.fn() };
  const { blocks, staging, catalog, clock, producer } = adapters;
  const reader = new BlockReader(blocks);
  const parts = { ...adapters, reader, policies, events, observer, replica, pace: new IntakePace(clock) };
  const compact = async (project) => mergeBlocks(reader, await reader.directory(project), policy);
  const intake = new ProjectIntake({ ...parts, compact });
  const scanner = new SegmentScanner(
    blocks,
    { elapsed: () => clock.elapsed(), sleep: async () => {} },
    cacheBytes,
  );
  const tier = historyOn?.({ ...parts, scanner });
  const isBeingPurged = jest.fn(async () => false);
  const retentionParts = {
    ...parts,
    budget,
    time: new SteadyTime(clock, clock.time ?? Date.now()),
    isBeingPurged,
    copy: tier?.parts.guard,
  };
  const retention = new LogRetention(retentionParts);
  const sources = {
    list: listLogs({ ...parts, scanner }),
    indexed: tier?.source ?? indexedLogs({ ...parts, scanner }),
  };
  const withHistory = tier && ((names) => tier.extents.withProjects(names));
  const projectLogs = new ProjectLogs({ sources, policies, catalog, withHistory });
  const queryParts = { ...parts, scanner, projectLogs, timeLimit: searchBudget };
  const queries = new LogQueries(queryParts);
  const health = new StorageHealth({ ...parts, queueLimit: 100_000 });
  const page = (project, request) =>
    queries.page(admin, { project: [project].flat(), limit: 1000, ...request });
  const drain = async (project) => {
    await catalog.add([project]);
    do await intake.storeNext(project);
    while (intake.unfinished.has(project));
  };

  return {
    ...queryParts,
    policy,
    tier,
    intake,
    queries,
    counter: new LogCounter(queryParts),
    page,
    retention,
    isBeingPurged,
    health,
    drain,
    rounds: new IntakeRounds({ ...parts, intake }),
    post: (project, body, batchId, maxBacklog = 1e6) =>
      new LogPoster({ ...parts, maxBacklog }).post(admin, project, postedLines(Buffer.from(body)), batchId),
    /** One pass, however lately the last was made. */
    enforce: () => new LogRetention(retentionParts).enforce(),
    stats: async (project) =>
      (await new LogStatistics(projectLogs, budget).report(admin, [project])).projects[0],
    /** The doctor's findings, without those that say all is well. */
    async findings(registered = [], project = undefined) {
      const others = {
        lookup: queries,
        registered: async () =>
          registered.map((each) => (typeof each === 'string' ? { projectName: each } : each)),
        otherChecks: [],
      };
      const { findings } = await new LogDoctor({ ...parts, ...others, health }).report(admin, project);
      return findings.filter(({ severity }) => severity !== 'ok');
    },
    /** Starts a tail that polls only when `poll` is called. */
    tail: (request) => tailByHand(projectLogs, { ...parts, scanner }, request),
    /** Pushes as a producer does, and runs intake. */
    async push(project, lines) {
      await producer.push(project, policy.push, lines);
      await drain(project);
    },
    /** Follows the cursor to its end; oldest first. */
    async all(project, request) {
      const lines = [];
      for (let cursor; cursor !== null;) {
        const next = await page(project, { ...request, cursor });
        lines.push(...next.logs);
        cursor = next.nextCursor;
      }
      return lines.reverse();
    },
    async messages(project, request) {
      return (await this.all(project, request)).map(({ message }) => message);
    },
    async exported(project, format: 'ndjson' | 'csv' = 'ndjson') {
      const chunks = [];
      for await (const chunk of new LogExporter({ ...queryParts, audit: () => {} }).chunks(admin, {
        project: [project],
        format,
      }))
        chunks.push(Buffer.from(chunk));
      return Buffer.concat(chunks);
    },
    async restore(project, newest) {
      let last;
      for await (last of new ListRestorer({
        reader,
        returns: staging,
        beforeReturn: async (_, moved) => tier && noteReturnedLines(tier.parts.progress, project, moved),
        policies,
        clock: { elapsed: () => 0, sleep: async () => {} },
      }).restore(project, newest));
      return last;
    },
  };
}

async function tailByHand(projectLogs, parts, request) {
  let wake = null;
  const clock = {
    elapsed: () => parts.clock.elapsed(),
    sleep: () => new Promise((resolve) => (wake = resolve)),
  };
  const feed = new TailFeed({ ...parts, projectLogs, clock });
  const settle = () => new Promise(setImmediate);
  const step = () =>
    settle()
      .then(() => wake?.())
      .then(settle);
  const events: { event?: string; data?: string }[] = [];
  let seen = 0;
  const opening = LogTail.open(feed, admin, request);
  await step();
  const running = (await opening).run({
    signal: { aborted: false },
    send: async (sent) => void events.push(...sent),
  });
  return {
    events,
    /** Gives what came since the last call: a line's message, or another event's data. */
    async poll() {
      await Promise.race([running, step()]);
      const named = events.slice(seen).filter(({ event }) => event);
      seen = events.length;
      return named.map(({ event, data = '' }) =>
        event === 'log' ? JSON.parse(data).message : JSON.parse(data),
      );
    },
  };
}
