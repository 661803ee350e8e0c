const START = 1772352930000;
const { signal } = new AbortController();

export const idOf = (n) => `cmd-${START + n}-a`;

export function storedCommand(n, fields = {}, revision = 'r1') {
  const entry = {
    ...{
      commandId: idOf(n),
      kind: 'command',
      status: 'succeeded',
      projectName: `{p}${n % 2}`,
      requestedBy: 'a',
    },
    ...{ createdAt: START + n, finishedAt: START + n, results: [], events: [] },
    reach: { reached: 0, instances: 0, summary: '', joined: [], left: [], notes: [] },
  };
  return { revision, entry: { ...entry, ...fields } };
}

/** A running rollout that has answers from its first `sent` targets. */
export function storedRollout(n, targets, sent) {
  const results = Array.from({ length: targets }, (_, at) => ({
    ...{ apiBaseUrl: `http://pod-${at}:8080`, instances: [`pod-${at}`], batch: at, body: null },
    ...(at < sent ? { status: 'succeeded', httpStatus: 200 } : { status: 'pending', httpStatus: null }),
  }));
  const batches = results.map((_, at) => ({ state: at < sent ? 'passed' : 'pending' }));
  const fields = {
    status: 'running',
    finishedAt: undefined,
    results,
    rollout: { state: 'running', plan: {}, batches },
  };
  return { ...storedCommand(n, fields, `sent-${sent}`), driver: 'd', roster: ['pod-0'] };
}

/** `create` gives an empty store. */
export function auditStoreContract(create) {
  let store;
  beforeEach(async () => (store = await create()));
  const idsIn = async (range = {}) =>
    (await store.scan(range, 1000)).summaries.map(({ commandId }) => commandId);

  it('takes one of two changes to an entry', async () => {
    const previous = storedCommand(1, { status: 'running' });
    await store.write({ record: previous, due: 'unless-renewed' });
    const change = (status) =>
      store.write({ record: storedCommand(1, { status }, status), previous, due: 'never' });
    expect([await change('failed'), await change('cancelled')]).toEqual([
      { kind: 'saved' },
      { kind: 'changed-meanwhile' },
    ]);
    expect([await store.revisionOf(idOf(1)), await idsIn({ phase: 'failed' })]).toEqual([
      'failed',
      [idOf(1)],
    ]);
    expect([await store.read(idOf(2)), await store.revisionOf(idOf(2))]).toEqual([null, null]);
  });

  it('takes one use of an idempotency key, until it is told to expire it', async () => {
    const keyUse = { key: 'k', fingerprint: 'f' };
    const first = { fingerprint: 'f', commandId: idOf(1) };
    await store.write({ record: storedCommand(1), due: 'never', keyUse });
    await store.expireKeys(START + 1, signal);
    expect(await store.write({ record: storedCommand(2), due: 'never', keyUse })).toEqual({
      kind: 'key-used',
      first,
    });
    expect([await store.firstUse('k'), await idsIn()]).toEqual([first, [idOf(1)]]);
    await store.expireKeys(START + 2, signal);
    expect(await store.firstUse('k')).toBeNull();
  });

  it('lets one rollout run in a project at a time', async () => {
    const add = (n) => store.write({ record: storedRollout(n, 2, 0), due: 'unless-renewed' });
    expect([await add(0), await add(1), await add(2)]).toEqual([
      { kind: 'saved' },
      { kind: 'saved' },
      { kind: 'another-runs', commandId: idOf(0) },
    ]);
    await store.write({ record: storedCommand(0), previous: storedRollout(0, 2, 0), due: 'never' });
    expect(await add(2)).toEqual({ kind: 'saved' });
  });

  it('runs one migration or clean-up at a time, beside any rollout', async () => {
    const maintenance = (n, kind, status = 'running') =>
      storedCommand(n, { kind, status, projectName: undefined });
    const add = (record) => store.write({ record, due: 'unless-renewed' });
    expect([
      await add(storedRollout(0, 2, 0)),
      await add(maintenance(1, 'migration')),
      await add(maintenance(2, 'cleanup')),
    ]).toEqual([{ kind: 'saved' }, { kind: 'saved' }, { kind: 'another-runs', commandId: idOf(1) }]);
    await store.write({
      record: maintenance(1, 'migration', 'failed'),
      previous: maintenance(1, 'migration'),
      due: 'never',
    });
    expect(await add(maintenance(2, 'cleanup'))).toEqual({ kind: 'saved' });
  });

  it.each([3, 40])('reads back each step of a rollout to %i targets', async (targets) => {
    const ended = storedCommand(0, { results: storedRollout(0, targets, 3).entry.results });
    let previous;
    for (const record of [...[0, 1, 2, 3].map((sent) => storedRollout(0, targets, sent)), ended]) {
      expect(await store.write({ record, previous, due: 'unless-renewed' })).toEqual({ kind: 'saved' });
      expect(await store.read(idOf(0))).toEqual(record);
      previous = record;
    }
  });

  it('says which entries are due, and which of its own have ended', async () => {
    await store.write({ record: storedCommand(1), due: 0 });
    await store.write({ record: storedCommand(2), due: 0 });
    await store.write({ record: storedCommand(3), due: 'never' });
    expect(await store.renew([idOf(2), idOf(3)])).toEqual({ due: [idOf(1)], closed: [idOf(3)] });
    await store.forget(idOf(1));
    expect((await store.renew([idOf(2)])).due).toEqual([]);
  });

  it('scans a range newest first, and lists open and long entries apart', async () => {
    const fields = [
      {},
      { finishedAt: undefined, status: 'pending_approval' },
      { finishedAt: START + 3_600_000 },
      {},
    ];
    for (const [n, each] of fields.entries())
      await store.write({ record: storedCommand(n, each), due: 'never' });
    expect(await store.scan({ from: idOf(1), before: idOf(3) }, 1)).toMatchObject({
      summaries: [
        { commandId: idOf(2), finishedAt: START + 3_600_000, projectName: '{p}0', phases: ['succeeded'] },
      ],
      next: idOf(2),
    });
    expect(await idsIn({ longRunning: true })).toEqual([idOf(2), idOf(1)]);
    expect(await store.usage()).toMatchObject({ entries: 4, pendingApprovals: 1, haltedRollouts: 0 });
  });

  it('removes the oldest by age and by size, and never an open one', async () => {
    await store.write({ record: storedCommand(0, { status: 'running' }), due: 'unless-renewed' });
    for (let n = 1; n < 300; n++) await store.write({ record: storedCommand(n), due: 'never' });
    expect(await store.trim(idOf(100), Infinity, signal)).toBe(99);
    await store.trim('', (await store.usage()).bytes / 10, signal);
    const kept = await idsIn();
    expect([kept.at(0), kept.at(-1), kept.length < 25]).toEqual([idOf(299), idOf(0), true]);
  });
}
