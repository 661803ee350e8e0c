import fc from 'fast-check';
import { fuzz } from '../../../../test/support/fuzz.js';
import { startRedis } from '../../../../test/support/index.js';
import { openStore } from '../../../../test/support/redis-store.js';
import { listOf, logsOn } from './logs.fixture.js';

const T0 = Date.parse('2026-03-01T08:00:00Z');
const LEVELS = ['debug', 'info', 'warn', 'error'];
const WORDS =
  'Order order_id ORDERS timeout ECONNREFUSED 退款 退款申请 张三 Ünï http://host:80 12:30 a.b 42 420 x"y c\\d'.split(
    ' ',
  );

const word = fc.constantFrom(...WORDS);
const entry = fc.record({
  words: fc.array(word, { minLength: 1, maxLength: 3 }),
  tag: word,
  level: fc.constantFrom(...LEVELS),
  second: fc.nat(1000),
  spelling: fc.constantFrom('plain', 'escaped', 'coloured'),
});
const term = fc.record({
  kind: fc.constantFrom('substring', 'phrase', 'field'),
  word,
  skip: fc.nat(2),
  upper: fc.boolean(),
  excluded: fc.boolean(),
});

function written({ words, tag, level, second, spelling }, id) {
  const plain = words.join(' ');
  const message = spelling === 'coloured' ? `${plain[0]}\x1b[31m${plain.slice(1)}\x1b[0m` : plain;
  const json = JSON.stringify({ id, timestamp: T0 + second * 1000, level, message, metadata: { zzz: tag } });
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return spelling === 'escaped' ? json.replace(/[^ -~]/g, escape) : json;
}

function textOf({ kind, word, skip, upper }) {
  const part = kind === 'substring' ? word.slice(Math.min(skip, word.length - 1)) : word;
  // These would read as a quote or a field, and so are searched for from their start.
  const text = /^"|^[a-z]+:\d/.test(part) ? word : part;
  return upper ? text.toUpperCase() : text;
}

function queryOf(each) {
  const quoted = JSON.stringify(textOf(each));
  return (
    (each.excluded ? '-' : '') +
    { substring: textOf(each), phrase: quoted, field: `zzz:${quoted}` }[each.kind]
  );
}

/** The plain scan. It shares no code with the product. */
function holds({ words, tag }, each) {
  const wanted = textOf(each).toLowerCase();
  const texts = [words.join(' '), tag].map((text) => text.toLowerCase());
  if (each.kind === 'field') return texts[1] === wanted;
  if (each.kind === 'substring') return texts.some((text) => text.includes(wanted));
  const joins = (text, at) => /^[\wüï]{2}$/.test(text.slice(Math.max(at - 1, 0), at + 1));
  return texts.some((text) =>
    [...text].some(
      (_, at) => text.startsWith(wanted, at) && !joins(text, at) && !joins(text, at + wanted.length),
    ),
  );
}

it.each(['indexed', 'list'])('finds in %s mode exactly what a plain scan finds', async (storage) => {
  const redis = await startRedis();
  const logs = logsOn(await openStore(redis), { storage });
  // Small blocks, each a project of its own, so that summaries really rule some out.
  const projects = fc.sample(fc.array(entry, { minLength: 1, maxLength: 6 }), {
    numRuns: 25,
    seed: fuzz().seed,
  });
  const entries = projects.flatMap((lines, project) =>
    lines.map((each, at) => ({ ...each, id: `${project}-${at}` })),
  );
  const names = projects.map((_, project) => `p${project}`);
  for (const [project, lines] of projects.entries()) {
    await redis.client.rpush(
      listOf(names[project]),
      lines.map((each, at) => written(each, `${project}-${at}`)),
    );
    await logs.drain(names[project]);
  }

  let found = 0;
  const agrees = async (terms, level, [start, length], limit) => {
    const request = {
      q: terms.map(queryOf).join(' '),
      level,
      from: T0 + start * 1000,
      to: T0 + (start + length) * 1000,
      limit,
    };
    const expected = entries.filter(
      (each) =>
        terms.every((one) => holds(each, one) !== one.excluded) &&
        (level.length === 0 || level.includes(each.level)) &&
        each.second >= start &&
        each.second <= start + length,
    );
    found += expected.length;
    expect((await logs.all(names, request)).map(({ id }) => id).sort()).toEqual(
      expected.map(({ id }) => id).sort(),
    );
  };
  const period = fc.oneof(fc.constant([0, 1000]), fc.tuple(fc.nat(1000), fc.nat(1000)));
  const terms = fc.array(term, { minLength: 1, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(terms, fc.subarray(LEVELS), period, fc.constantFrom(7, 1000), agrees),
    fuzz(150),
  );
  expect(found).toBeGreaterThan(150);
});
