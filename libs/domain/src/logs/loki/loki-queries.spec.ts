import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { expectLogQlToHold, LOKI_LINES, lokiOver, START } from '../../testing/logs/logql.fixture.js';
import { admin } from '../../testing/logs/logs.fixture.js';

const RANGE = { start: START, end: START + 60_000, limit: 100, direction: 'forward' };
const at = (second) => new Date(START + 1000 * second).toISOString();

async function withLines(lines = LOKI_LINES, policy = {}, options = {}) {
  const logs = logsInMemory(policy, options);
  await (policy.storage === 'list' ? logs.post('shop', lines.join('\n')) : logs.push('shop', lines));
  const loki = lokiOver(logs);
  const ask = async (query, more, caller = admin) =>
    (await loki.range(caller, { ...RANGE, query, ...more })).data.result;
  return { logs, loki, ask };
}

it.each(['indexed', 'list'])('answers as Loki does from %s storage', async (storage) => {
  await expectLogQlToHold((await withLines(LOKI_LINES, { storage })).logs);
});

it.each([
  ['{app="a"} | unpack', 'unpack'],
  ['{app="a"} |> "<_> x"', '|>'],
  ['{app="a"} |= ip("10.0.0.0/8")', 'ip('],
  ['{app="a"} | logfmt --strict', '--strict'],
  ['{app="a"} | size > 1KB', '1KB'],
  ['{app="a"} | a="1", b="2" or c="3"', 'comma'],
  ['{app="a"} | line_format "{{ .a | upper }}"', '{{ .a | upper }}'],
  ['{app="a"} |~ "("', 'RE2'],
  ['{app="a"} |', 'ends too early'],
  ['{app="a"} | pattern "<a><b>"', 'between two captures'],
  ['last_over_time({app="a"} | unwrap a [1m])', 'last_over_time'],
  ['sum_over_time({app="a"}[1m])', 'needs an unwrap'],
  ['stddev(rate({app="a"}[1m]))', 'stddev'],
  ['label_replace(rate({app="a"}[1m]), "a", "b", "c", "d")', 'label_replace'],
  ['rate({app="a"}[1m]) / on (a) group_left rate({app="b"}[1m])', 'group_left'],
  ['sum by (status) (count_over_time({app="shop"} | json [1m]))', 'JSONParserErr'],
  [`${'('.repeat(500)}1${')'.repeat(500)}`, 'levels'],
])('refuses %s, and names the cause', async (query, cause) => {
  await expect((await withLines()).ask(query)).rejects.toMatchObject({
    kind: 'invalid',
    message: expect.stringContaining(cause),
  });
});

it("takes a container's line out of its envelope, and its labels from its pod", async () => {
  const kubernetes = {
    pod_name: 'p-1',
    namespace_name: 'prod',
    container_name: 'main',
    labels: { app: 'cart' },
  };
  const printed = ['{"level":"WARNING","msg":"one"}', '{"msg":"two","pod":"another"}'];
  const { ask } = await withLines(
    printed.map((log, nth) => JSON.stringify({ time: at(nth), stream: 'stdout', log, kubernetes })),
  );
  const labels = {
    app: 'cart',
    service_name: 'cart',
    namespace: 'prod',
    pod: 'p-1',
    container: 'main',
    project: 'shop',
  };
  expect(await ask('{pod="p-1"}')).toEqual(
    ['warn', 'info'].map((level, nth) => ({
      stream: { ...labels, level, detected_level: level },
      values: [[`${START + 1000 * nth}000000`, printed[nth]]],
    })),
  );
  // Loki has no label `level` here, so a dashboard expects the line's own.
  expect(await ask('{app="cart"} | json | level="WARNING"')).toHaveLength(1);
});

it('orders by time, not by arrival, so that paging skips no line', async () => {
  const { logs, ask } = await withLines([]);
  const seconds = Array.from({ length: 60 }, (_, nth) => (nth * 37) % 60);
  for (const [nth, project] of ['a', 'b', 'a', 'b'].entries())
    await logs.push(
      project,
      seconds.slice(15 * nth, 15 * nth + 15).map((second) => JSON.stringify({ time: at(second), msg: 'x' })),
    );
  for (const direction of ['forward', 'backward']) {
    const seen = [];
    for (
      let range = {}, page;
      (page = await ask('{project=~"a|b"} | keep none', { ...range, direction, limit: 7 })).length > 0;
    ) {
      seen.push(...page[0].values.map(([nanos]) => Number(nanos.slice(0, -6))));
      range = direction === 'forward' ? { start: seen.at(-1) + 0.5 } : { end: seen.at(-1) };
    }
    expect(direction === 'forward' ? seen : seen.reverse()).toEqual(
      seconds.map((_, second) => START + 1000 * second),
    );
  }
});

it('refuses an answer that would be partial or too large', async () => {
  const many = Array.from({ length: 501 }, (_, id) => JSON.stringify({ time: at(1), id }));
  const { ask, logs } = await withLines(many);
  await expect(ask('sum by (id) (count_over_time({project="shop"} | json [1m]))')).rejects.toThrow(
    'more than 500 series',
  );
  await expect(ask('vector(1)', { step: 1 })).rejects.toThrow('11000 points');
  for (const query of ['{project="shop"}', 'rate({project="shop"}[1m])']) {
    await expect(lokiOver(logs, 0).range(admin, { ...RANGE, query })).rejects.toThrow('LOG_SEARCH_BUDGET');
    await expect((await withLines(['no time'], { storage: 'list' })).ask(query)).rejects.toThrow(
      'would be partial',
    );
  }
});

it("shows only the projects of the caller's scope", async () => {
  const { ask, loki } = await withLines();
  const other = { ...admin, grants: [{ role: 'viewer', projects: ['other'] }] };
  expect(await ask('{app="shop"}', {}, other)).toEqual([]);
  expect((await loki.labels(other, RANGE)).data).toEqual([]);
  await expect(ask('{project="shop"}', {}, other)).rejects.toMatchObject({ kind: 'forbidden' });
});
