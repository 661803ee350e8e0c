import { ok } from 'node:assert';
import { logListKey, MASK_KINDS, type LogStats } from '@bls/protocol';
import { errorLines } from '../data/error-lines.js';
import { batches, logLines } from '../data/log-lines.js';
import {
  atMost,
  count,
  defineSuite,
  median,
  startRedis,
  startService,
  times,
  type Lab,
} from '../harness/index.js';
import { heldBytes, INDEXED, PROJECT, takeIn } from '../logs/corpus.js';

/** Many short rounds, because a shared machine changes its speed within seconds. */
const ROUNDS = 21;

/** One way to take lines in. */
interface Variant {
  lines: () => Iterator<string, never>;
  cli?: string;
  /** The project's fields in the config file. */
  fields?: object;
}

interface Cost {
  micros: number;
  bytes: number;
}

export const suite = defineSuite({
  about:
    'CPU a line in intake, by kind of line; BENCH_BASELINE names the bls-console of a release to compare with',
  sizes: { lines: { full: 50_000, about: 'lines in each round' } },
  async run({ lab, report, sizes }) {
    const baseline = process.env.BENCH_BASELINE;
    const variants: Record<string, Variant> = {
      own: { lines: logLines },
      someErrors: { lines: () => errorLines(0.02, 'error') },
      someWarnings: { lines: () => errorLines(0.02, 'warn') },
      allErrors: { lines: () => errorLines(1, 'error') },
      allWarnings: { lines: () => errorLines(1, 'warn') },
      masked: { lines: logLines, fields: { maskText: MASK_KINDS } },
      personal: { lines: withPhoneNumbers },
      personalMasked: { lines: withPhoneNumbers, fields: { maskText: MASK_KINDS, maskFields: ['password'] } },
      ...(baseline && { baseline: { lines: logLines, cli: baseline } }),
    };
    const costs = await measure(lab, variants, sizes.lines);
    const describe = ({ micros, bytes }: Cost) => `${count(micros)} µs, ${count(bytes)} B`;
    const compare = (measure: string, name: string, against: string, bound: number) => {
      const [ours, theirs] = [costs.get(name), costs.get(against)];
      if (!ours || !theirs) return report.note(`${measure}: left out, because BENCH_BASELINE is not set.`);
      const target = atMost(ours.micros / theirs.micros, bound, times, 'the CPU');
      report.row({ measure, theirs: describe(theirs), ours: describe(ours), target });
    };
    report.table('CPU and Redis memory for each pushed line', 'Compared with');
    compare('Our JSON format, against the release', 'own', 'baseline', 1.1);
    compare('Grouping 2% error lines, against the same lines as warnings', 'someErrors', 'someWarnings', 1.1);
    compare('Grouping every line, against the same lines as warnings', 'allErrors', 'allWarnings', 2);
    compare('All built-in masks, against none', 'masked', 'own', 1.3);
    compare(
      'Those and a field, with a phone number in 1 line of 50, against none',
      'personalMasked',
      'personal',
      1.3,
    );
  },
});

function* withPhoneNumbers(): Generator<string, never> {
  for (let [source, at] = [logLines(), 0]; ; at++) {
    const line = source.next().value;
    yield at % 50 === 0
      ? line.replace('"metadata":{', `"metadata":{"phone":"${13_800_000_000 + at}",`)
      : line;
  }
}

/** The variants take turns, so that a change in the machine's load meets them alike. The first round warms up. */
async function measure(
  lab: Lab,
  variants: Record<string, Variant>,
  lines: number,
): Promise<Map<string, Cost>> {
  const runs = [];
  for (const [name, { lines: source, cli, fields }] of Object.entries(variants)) {
    const redis = await startRedis(lab);
    const config = { projects: [{ name: PROJECT, ...fields }] };
    const service = await startService(lab, 'logs', redis, { env: INDEXED, cli, config });
    runs.push({ name, redis, service, source: source(), micros: [] as number[] });
  }
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { redis, service, source, micros } of runs) {
      for (const batch of batches(source, lines)) await redis.client.rpush('incoming', ...batch);
      const { cpuMs } = await takeIn(redis, service, 'incoming');
      if (round > 0) micros.push((cpuMs * 1000) / lines);
    }
  }
  const costs = new Map<string, Cost>();
  for (const { name, redis, service, micros } of runs) {
    const { totals } = await service.api.get<LogStats>('/api/logs/stats', { project: PROJECT });
    ok(totals.lines > 0 && (await redis.client.exists(logListKey(PROJECT))) === 0, `${name} was not stored`);
    costs.set(name, {
      micros: median(micros),
      bytes: (await heldBytes(redis, 'bls:logs:*')) / (lines * (ROUNDS + 1)),
    });
  }
  return costs;
}
