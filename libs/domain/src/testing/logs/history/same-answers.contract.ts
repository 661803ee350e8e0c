import { readFileSync } from 'node:fs';
import { phraseTerm } from '@bls/protocol';
import fc from 'fast-check';
import { DifferenceSearch, ErrorGroupSearch, errorGroupOf, LogAggregator } from '../../../logs/index.js';
import { HOUR, SECOND } from '../../../time/index.js';
import { FakeClock } from '../../fake-clock.js';
import { InMemoryErrorGroups } from '../in-memory-error-groups.js';
import { logsInMemory } from '../in-memory-logs.fixture.js';
import { LogMemoryState } from '../log-memory-state.js';
import { admin } from '../logs.fixture.js';
import { expectLogQlToHold, LOKI_LINES } from '../logql.fixture.js';
import { expectSpellingsToHold, SPELLING_LINES } from '../query-spellings.fixture.js';
import { logsWithHistory } from './history.fixture.js';

const SEED = 18_2026;
const PROJECTS = ['shop', "订单's"];
const START = Date.now();

const WORDS =
  String.raw`timeout TimeOut time out a_b a%b a-b axb % _ ' '' \ \\ " 订单 订单超时 超时，重试 ＡＢＣ１２ abc12 Straße STRASSE
  é É ı I ſ µ Σ ς 😀 null true 0 5 -5 1.5 1.50 1e3 500 502 12345678901234567890 12345678901234567891
  7f3a9c2e41d8 7F3A9C2E41D8x /api/pay status:500 . * ( {p0:String} ${'\u001b[31mred\u001b[0m'}`.split(/\s+/);
const KEYS = [
  'status',
  'Status',
  'ms',
  'user',
  'user.id',
  'req',
  'pod',
  'version',
  'id',
  'Message',
  'level',
  '用户',
  'ｕｓｅｒ',
  "it's",
  'a%',
  '',
];
const NUMBERS = [
  '0',
  '5',
  '-5',
  '1.5',
  '1.50',
  '1e3',
  '500',
  '502',
  '0.001',
  '19.90',
  '12345678901234567890',
];

const word = fc.constantFrom(...WORDS);
const text = fc
  .array(fc.tuple(word, fc.constantFrom(' ', ' ', '', ':', '\n')), { maxLength: 3 })
  .map((parts) => parts.flat().slice(0, -1).join(''));
const objectOf = (value) =>
  fc
    .array(fc.tuple(fc.constantFrom(...KEYS), value), { maxLength: 4 })
    .map((pairs) => `{${pairs.map(([key, json]) => `${JSON.stringify(key)}:${json}`).join(',')}}`);
const scalar = fc.oneof(
  text.map((each) => JSON.stringify(each)),
  fc.constantFrom(...NUMBERS, 'null', 'true'),
);
const listOf = (value) => fc.array(value, { maxLength: 3 }).map((items) => `[${items.join(',')}]`);
const nested = objectOf(fc.oneof(scalar, scalar, listOf(scalar), objectOf(scalar), listOf(objectOf(scalar))));
const level = fc.constantFrom('debug', 'info', 'warn', 'error');
const time = fc.integer({ min: -HOUR, max: HOUR }).map((offset) => START + offset);

const jsonLine = fc
  .tuple(fc.option(word), fc.option(time), level, text, fc.oneof(objectOf(scalar), nested))
  .map(([id, at, level, message, metadata]) => {
    const own = JSON.stringify({
      id: id ?? undefined,
      timestamp: at ? new Date(at) : undefined,
      level,
      message,
    });
    return `${own.slice(0, -1)},"metadata":${metadata}}`;
  });
const logfmtLine = fc
  .tuple(level, word, word)
  .map(([level, a, b]) => `level=${level} msg=${a} status=${b} ms=7`);
const pushedLine = fc.oneof({ arbitrary: jsonLine, weight: 8 }, logfmtLine, text);

const FIELDS = [
  'status',
  'STATUS',
  'ms',
  'user',
  'user.id',
  'metadata.id',
  'id',
  'req.status',
  'req',
  'message',
  'level',
  '用户',
];
const field = fc.constantFrom(...FIELDS);
const bare = word.filter((each) => !/["()*\\[]/.test(each));
const PATTERNS =
  String.raw`^time ^$ out$ time.out ^\d+$ [^a-z]5 \bout\b 订单|é ^.$ (a|b)[_%]b \p{Han}{4} stra.e ' \\ ABC\d`.split(
    ' ',
  );
const pattern = fc.constantFrom(...PATTERNS).map((source) => `/${source}/`);
const term = fc.oneof(
  bare,
  text.filter(Boolean).map(phraseTerm),
  fc
    .tuple(field, fc.oneof(bare, word.map(phraseTerm), level, pattern, fc.constant('*')))
    .map((parts) => parts.join(':')),
  fc
    .tuple(field, fc.constantFrom(':>', ':>=', ':<', ':<='), fc.constantFrom(...NUMBERS))
    .map((parts) => parts.join('')),
  fc
    .tuple(fc.option(field), bare, fc.option(bare))
    .map(([name, a, b]) => `${name ? `${name}:` : ''}${a}*${b ?? ''}`),
  pattern,
);
const query = fc.oneof(
  { arbitrary: term, weight: 3 },
  fc.tuple(term, fc.constantFrom(' OR ', ' OR ', ' NOT ', ' '), term).map((parts) => parts.join('')),
  fc.tuple(term, term).map(([a, b]) => `NOT (${a} OR ${b})`),
);
const filter = fc.record(
  { query, level: fc.uniqueArray(level), from: time.map((at) => at - HOUR), to: time.map((at) => at + HOUR) },
  { requiredKeys: ['query'] },
);
const stat = fc.tuple(fc.constantFrom('sum', 'min', 'max', 'avg', 'p50', 'p95', 'distinct'), field);
const question = fc.record(
  {
    by: fc.uniqueArray(fc.constantFrom(...FIELDS, 'project'), { maxLength: 3 }),
    stat: fc
      .array(stat, { maxLength: 3 })
      .map((stats) => ['count', ...stats.map(([kind, name]) => `${kind}(${name})`)]),
    step: fc.constantFrom(HOUR, 600 * SECOND),
    query,
  },
  { requiredKeys: ['by', 'stat'] },
);

/** Lines of real programs and their cases, which nobody wrote for this test. */
const realLines = () =>
  ['real-logs', 'levels-and-times', 'error-groups'].flatMap((name) =>
    readFileSync(`test/cases/${name}.ndjson`, 'utf8')
      .split('\n')
      .filter(Boolean)
      .flatMap((entry) => {
        const { raw, a, b } = JSON.parse(entry);
        return raw ?? [a ?? [], b ?? []].flat();
      }),
  );

/** Sums are added in another order, so their last digits differ. */
const rounded = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) =>
    /^(sum|avg)\(/.test(key) && value ? Number(value.toPrecision(9)) : value,
  );

/** Asks the same of Redis alone and of both tiers, with most lines in history only. `open` gives an empty history. */
export function sameAnswersContract(open, numRuns) {
  let alone, tiered;
  const outcome = (answer) => answer.then(rounded, ({ code, message }) => ({ code, message }));
  const expectSame = async (ask) => {
    const [expected, answer] = [await outcome(ask(alone)), await outcome(ask(tiered))];
    expect(answer).toEqual(expected);
    return expected;
  };
  /** Also fails when few of the questions matched anything, since equal empty answers show nothing. */
  const check = async (arbitrary, runs, ask, sizeOf) => {
    let answered = 0;
    const property = fc.asyncProperty(arbitrary, async (request) => {
      if (sizeOf(await expectSame((logs) => ask(logs, request))) > 0) answered++;
    });
    await fc.assert(property, {
      seed: SEED,
      numRuns: Math.ceil(runs),
      endOnFailure: true,
      includeErrorInReport: true,
    });
    expect(answered).toBeGreaterThan(runs / 3);
  };

  beforeAll(async () => {
    const newState = () => new LogMemoryState(new FakeClock(START));
    alone = logsInMemory({ multiline: 'off' }, { state: newState() });
    tiered = logsWithHistory({ multiline: 'off' }, { state: newState(), history: await open() });
    const lines = fc.sample(pushedLine, { seed: SEED, numRuns: 700 }).toSpliced(200, 0, ...realLines());
    for (let at = 0, turn = 0; at < lines.length; at += 50, turn++) {
      // The first lines are copied under another zone, so their rows are stale.
      if (turn === 3) {
        tiered.policy.zone = 'Asia/Tokyo';
        await tiered.copy();
        delete tiered.policy.zone;
      }
      for (const logs of [alone, tiered]) {
        await logs.push(PROJECTS[turn % 3 === 0 ? 1 : 0], lines.slice(at, at + 50));
        logs.clock.advance(turn % 4 === 0 ? 20 * SECOND : SECOND);
      }
    }
    await tiered.copy();
    await tiered.keepInRedis(PROJECTS[0], 30);
    await tiered.keepInRedis(PROJECTS[1], 0);
  });

  it('finds the same lines', () =>
    check(
      filter,
      numRuns * 3,
      (logs, request) => logs.all(PROJECTS[0], request),
      (lines) => lines.length,
    ));

  it('gives the same groups and stats', () =>
    check(
      question,
      numRuns / 2,
      (logs, request) =>
        new LogAggregator({ ...logs, timeLimit: Infinity }).aggregate(admin, {
          ...request,
          limit: 1000,
        }),
      ({ matched }) => matched,
    ));

  it('gives the same histogram and fields', () =>
    check(
      filter,
      numRuns / 6,
      async ({ counter }, request) => ({
        histogram: await counter.histogram(admin, {
          from: START - HOUR,
          to: START + HOUR,
          ...request,
          buckets: 40,
        }),
        fields: await counter.fields(admin, { ...request, top: 5 }),
      }),
      ({ histogram }) => histogram?.total,
    ));

  it('gives the same error groups', async () => {
    const others = {
      store: new InMemoryErrorGroups(),
      backfill: { run: async () => ({ end: 0, firstArrival: null }) } as never,
      timeLimit: Infinity,
    };
    for (const request of [{}, { query: 'NOT timeout', from: START - HOUR / 2 }]) {
      const { groups } = await expectSame((logs) =>
        new ErrorGroupSearch({ ...logs, ...others }).groups(admin, { ...request, limit: 1000 }),
      );
      expect(groups.length).toBeGreaterThan(20);
      expect(groups.flatMap(({ instances }) => instances).length).toBeGreaterThan(0);
    }
  });

  it('finds the same lines of an error group', async () => {
    const errors = await alone.all(PROJECTS[0], { level: ['error'] });
    for (const error of errors.slice(0, 5)) {
      const request = { errorGroup: errorGroupOf(error)?.id };
      expect(await expectSame((logs) => logs.all(PROJECTS[0], request))).toContainEqual(error);
    }
  });

  it('gives the same histogram of all time', async () => {
    expect(
      (await expectSame(({ counter }) => counter.histogram(admin, { buckets: 30 }))).total,
    ).toBeGreaterThan(600);
  });

  it('pages through several projects in the same order', async () => {
    expect((await expectSame((logs) => logs.all(PROJECTS, { limit: 97 }))).length).toBeGreaterThan(600);
  });

  it('gives the same context on both sides of the last line in history, and the same export', async () => {
    const lines = await alone.all(PROJECTS[0]);
    for (const { position } of [lines[0], lines.at(-33), lines.at(-31), lines.at(-30), lines.at(-1)]) {
      const request = { project: PROJECTS[0], position, before: 5, after: 5 };
      expect((await expectSame(({ queries }) => queries.context(admin, request))).line.position).toBe(
        position,
      );
    }
    for (const format of ['ndjson', 'csv'])
      expect(await tiered.exported(PROJECTS[0], format)).toEqual(await alone.exported(PROJECTS[0], format));
  });

  it('finds differences, templates and addresses in lines that only history has', async () => {
    const lines = ['ERROR no answer from db-1:5432', 'INFO served in 5 ms'].flatMap((line) =>
      Array(20).fill(line),
    );
    await tiered.push('inn', lines);
    await tiered.copy();
    await tiered.keepInRedis('inn', 0);
    const search = new DifferenceSearch({ ...tiered, timeLimit: HOUR });
    const answer = await search.find(admin, {
      project: ['inn'],
      level: ['error'],
      against: 'rest',
      limit: 9,
    });
    expect(answer).toMatchObject({
      differences: [{ field: 'address', value: 'db-1', count: 20 }, { field: 'template' }],
      unfinished: false,
    });
    expect(await tiered.messages('inn', { query: 'address:=db-1' })).toHaveLength(20);
  });

  it('reads queries as other tools spell them', async () => {
    await tiered.push('hotel', SPELLING_LINES);
    await tiered.copy();
    await tiered.keepInRedis('hotel', 0);
    await expectSpellingsToHold(tiered);
  });

  it('answers LogQL', async () => {
    await tiered.push('loki', LOKI_LINES);
    await tiered.copy();
    await tiered.keepInRedis('loki', 0);
    await expectLogQlToHold(tiered);
  });
}
