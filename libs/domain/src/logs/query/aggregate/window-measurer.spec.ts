import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line } from '../../../testing/logs/logs.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../../time/index.js';
import { WindowMeasurer } from './window-measurer.js';

function measuredLogs(policy?, timeLimit = MINUTE) {
  const logs = logsInMemory(policy);
  const measurer = new WindowMeasurer({ ...logs, timeLimit });
  const request = (fields) => ({ project: 'shop', window: 5 * MINUTE, ...fields });
  return {
    ...logs,
    measure: (fields?) => measurer.measure(admin, request(fields)),
    past: (fields?) => measurer.past(admin, request(fields)),
    log: (count, fields?) => logs.push('shop', Array(count).fill(line('paid', fields))),
  };
}

it("counts lines by arrival, whatever their producer's clock says, until they leave the window", async () => {
  const { log, measure, clock } = measuredLogs();
  await log(3, { level: 'error', timestamp: clock.time - 8 * HOUR });
  clock.advance(2 * MINUTE);
  await log(2, { level: 'error', timestamp: clock.time + 8 * HOUR });
  await log(7);
  const errors = { query: 'level:error' };
  expect(await measure(errors)).toMatchObject({ value: 5, incomplete: false, behind: false });
  clock.advance(4 * MINUTE);
  expect((await measure(errors)).value).toBe(2);
  expect((await measure()).value).toBe(9);
  clock.advance(2 * MINUTE);
  expect((await measure(errors)).value).toBe(0);
});

it('gives the same values when it goes on from its last reading as when it reads the whole window', async () => {
  const { log, measure, clock, projectLogs } = measuredLogs();
  for (let round = 0; round < 40; round++) {
    await log(1 + (round % 5), { metadata: { ms: round * 7, user: round % 9 } });
    for (const stat of ['count', 'p95(ms)', 'min(ms)', 'distinct(user)']) {
      const fresh = new WindowMeasurer({ projectLogs, clock, timeLimit: MINUTE });
      const whole = await fresh.measure(admin, { project: 'shop', window: 5 * MINUTE, stat });
      expect(await Promise.all([measure({ stat }), measure({ stat })])).toEqual([whole, whole]);
    }
    clock.advance(17 * SECOND);
  }
});

it('reads no block again while no line arrives', async () => {
  const { log, measure, reader } = measuredLogs();
  await log(10);
  await measure({ query: 'paid' });
  const summaries = jest.spyOn(reader, 'summaries');
  expect((await measure({ query: 'paid' })).value).toBe(10);
  expect(summaries).not.toHaveBeenCalled();
});

it('says when lines wait for intake, and counts them as soon as they are stored', async () => {
  const { producer, drain, measure, clock } = measuredLogs();
  await producer.push('shop', 'rpush', [line('late')]);
  clock.advance(10 * MINUTE);
  expect(await measure()).toMatchObject({ value: 0, behind: true });
  await drain('shop');
  expect(await measure()).toMatchObject({ value: 1, behind: false });
});

it('says when retention removed lines of the window before they were read', async () => {
  const { log, measure, enforce, clock } = measuredLogs({ maxLines: 5 });
  await log(20);
  await enforce();
  expect((await measure()).incomplete).toBe(true);
  clock.advance(4 * MINUTE);
  expect((await measure()).incomplete).toBe(true);
  clock.advance(2 * MINUTE);
  expect((await measure()).incomplete).toBe(false);
});

it('goes on where it ran out of time', async () => {
  const { log, measure } = measuredLogs({}, 0);
  for (let block = 0; block < 5; block++) await log(700);
  const answers = [await measure()];
  while (answers.at(-1).incomplete && answers.length < 20) answers.push(await measure());
  expect(answers[0].incomplete).toBe(true);
  expect(answers.at(-1)).toMatchObject({ value: 3500, incomplete: false });
});

it('names the setting in list mode', async () => {
  await expect(measuredLogs({ storage: 'list' }).measure()).rejects.toThrow('LOG_STORAGE=indexed');
});

it('measures each window of the past, from the first stored line on', async () => {
  const { log, past, clock } = measuredLogs();
  clock.advance(MINUTE - (clock.time % MINUTE));
  const start = clock.time;
  for (const count of [1, 2, 4, 0, 0]) {
    if (count > 0) await log(count);
    clock.advance(MINUTE);
  }
  expect(await past({ window: 2 * MINUTE })).toEqual({
    start: start + 2 * MINUTE,
    step: MINUTE,
    values: [3, 6, 4, 0],
    incomplete: false,
  });
});
