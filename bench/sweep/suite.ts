import { ok } from 'node:assert';
import { MASK_KINDS, type HistoryReport, type LogStats } from '@bls/protocol';
import { containerEvents } from '../data/containers.js';
import { ship } from '../data/shippers.js';
import {
  count,
  defineSuite,
  median,
  megabytes,
  millis,
  peakResidentBytes,
  progress,
  startClickHouse,
  startRedis,
  startService,
  timed,
  under,
  until,
} from '../harness/index.js';
import { INDEXED } from '../logs/corpus.js';
import { features } from './features.js';
import { sweepServices } from './lines.js';
import { pageSteps } from './page.js';

const STORAGES = ['indexed', 'list', 'history'];
const LINES_A_BATCH = 4000;
const MAX_BACKLOG = 50_000;
/** The lines are spread over this long, up to the start of the run. */
const SPAN = 50 * 60_000;
const PAGE_TARGET = 300;

export const suite = defineSuite({
  about:
    'every way to read logs, over HTTP, LogQL, the command line and the page, on lines that no other suite has',
  sizes: {
    lines: { full: 1_000_000, about: 'lines' },
    projects: { full: 6, about: 'projects' },
    padding: { full: 1, about: 'characters after each message: a blank, and then random ones' },
    keys: { full: 1, about: 'different rare keys' },
    rounds: { full: 3, about: 'timed repeats, after the first time' },
  },
  options: {
    storage: `${STORAGES.join(', ')}; the first when absent`,
    masks: 'all turns every built-in mask on, and none turns the default ones off',
    only: 'a pattern for the names of the features to time',
  },
  async run({ lab, report, sizes, options: { storage = 'indexed', masks, only = '' } }) {
    ok(STORAGES.includes(storage), `--storage must be one of ${STORAGES.join(', ')}.`);
    const redis = await startRedis(lab);
    const env = {
      ...INDEXED,
      LOG_MAX_PROJECTS: '10000',
      ...(storage === 'list' && { LOG_STORAGE: 'list', LOG_MAX_LINES: String(2 * sizes.lines) }),
      ...(storage === 'history' && (await startClickHouse(lab)).env),
    };
    const config = {
      projects: [
        { match: '*', ...(masks === 'all' ? { maskText: MASK_KINDS } : { maskSecrets: masks !== 'none' }) },
      ],
    };
    let service = await startService(lab, 'all', redis, { env, config });
    const totals = async () => (await service.api.get<LogStats>('/api/logs/stats')).totals;
    const patience = { seconds: 3600, everyMs: 250 };

    const [from, to] = [Date.now() - SPAN, Date.now()];
    const events = containerEvents(sweepServices(sizes), {
      seed: 3,
      startAt: from,
      gapMs: SPAN / sizes.lines,
    });
    const batch = Math.ceil(LINES_A_BATCH / Math.max(sizes.padding / 500, 1));
    progress('posting lines');
    const intake = await timed(async () => {
      for (let sent = 0, turn = 1; sent < sizes.lines; sent += batch, turn++) {
        await ship(
          service.api,
          Array.from({ length: Math.min(batch, sizes.lines - sent) }, () => events.next().value),
        );
        if (turn % 10 === 0)
          await until('intake', async () => (await totals()).backlog < MAX_BACKLOG, patience);
      }
      await until('intake', async () => (await totals()).backlog === 0, patience);
    }, [service, redis]);
    report.table(
      `${count(sizes.lines)} lines of ${count(sizes.projects)} projects, in ${storage} storage`,
      'First time',
    );
    report.row({
      measure: 'Intake, a line',
      ours: `${count((1000 * intake.cpuMs) / sizes.lines)} µs, ${count((await totals()).bytes / sizes.lines)} B`,
    });
    if (storage === 'history') {
      const waiting = async () =>
        (await service.api.get<HistoryReport>('/api/logs/history')).projects.some((each) => each.waiting);
      await until('the copy', async () => !(await waiting()), patience);
      await service.stop();
      service = await startService(lab, 'all', redis, { env: { ...env, LOG_MAX_AGE: '1s' }, config });
      await until('retention to empty Redis', async () => (await totals()).lines === 0, patience);
    }

    const time = async (
      measure: string,
      prepare: (turn: number) => Promise<() => Promise<boolean>>,
      bound?: number,
    ) => {
      if (!new RegExp(only, 'i').test(measure)) return;
      const runs = [];
      for (let turn = 0; turn <= sizes.rounds; turn++) runs.push(await timed(await prepare(turn)));
      const later = median(runs.slice(1).map(({ wallMs }) => wallMs));
      const note = runs.every(({ answer }) => answer) ? '' : ', unfinished';
      const target = bound === undefined ? undefined : under(later, bound, millis);
      report.row({ measure, theirs: millis(runs[0]?.wallMs ?? NaN), ours: millis(later) + note, target });
    };
    for (const [name, feature] of Object.entries(await features(service, from, to)))
      await time(name, (turn) => Promise.resolve(() => feature(turn)));
    const steps = await pageSteps(lab, service, from);
    for (const [name, prepare] of Object.entries(steps ?? {})) await time(name, prepare, PAGE_TARGET);
    if (!steps) report.note('The page was left out, because chromium is not on PATH.');
    report.row({
      measure: 'Peak memory of the three services in one process',
      ours: megabytes(peakResidentBytes(service)),
    });
  },
});
