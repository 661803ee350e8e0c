import { waitFor } from '../support/index.js';
import { USERS } from './traffic.js';
import { numberOf } from './viewer.js';

const repeatsIn = (values) => {
  const met = new Set();
  return values.filter((value) => met.size === met.add(value).size);
};

async function exported(gateway, path, project) {
  const { status, text } = await gateway.get(path, { project });
  expect({ status, text: status === 200 || text }).toEqual({ status: 200, text: true });
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/**
 * Ends the traffic and checks what must hold after any fault. `forgotten` is for a fault in which Redis
 * itself loses writes: the lines and commands numbered below it may be missing, but still not doubled.
 */
export async function expectInvariants(stack, traffic, { forgotten = { lines: 0, commands: 0 } } = {}) {
  await traffic.flows();
  await traffic.quiet();
  const stored = await expectLinesOnce(stack, traffic, forgotten.lines);
  await expectWholeTail(traffic, stored, forgotten.lines);
  await expectRecordsOnce(stack, traffic, stored, forgotten.lines);
  await expectCommandsOnce(stack, traffic, forgotten.commands);
  expectNoAlarm(stack, traffic);
}

/** For `forgotten`: everything sent so far. */
export const sentSoFar = ({ lines, commands }) => ({ lines: lines.length, commands: commands.length });

export async function storedNumbers({ gateway }, { project }) {
  return (await exported(gateway, '/api/logs/export', project)).map(numberOf);
}

async function expectLinesOnce(stack, traffic, from) {
  const due = traffic.lines.slice(from).filter(({ accepted }) => accepted);
  const stored = await waitFor(
    async () => {
      const numbers = await storedNumbers(stack, traffic);
      const found = new Set(numbers);
      expect({ lost: due.map(({ number }) => number).filter((number) => !found.has(number)) }).toEqual({
        lost: [],
      });
      return numbers;
    },
    { every: 300 },
  );
  expect({ doubled: repeatsIn(stored) }).toEqual({ doubled: [] });
  for (const via of ['redis', 'http']) {
    const numbers = stored.filter((number) => traffic.lines[number].via === via);
    expect({ outOfOrder: numbers.filter((number, index) => number < numbers[index - 1]) }).toEqual({
      outOfOrder: [],
    });
  }
  return stored;
}

async function expectWholeTail({ tail }, stored, from) {
  await waitFor(() => expect(tail.numbers).toContain(stored.at(-1)));
  const due = (numbers) => numbers.filter((number) => number >= from);
  expect(due(tail.numbers)).toEqual(due(stored));
  if (from === 0) expect(tail.gaps).toEqual([]);
}

async function expectRecordsOnce({ gateway }, { project }, stored, from) {
  await waitFor(async () => {
    const { body } = await gateway.get('/api/records', { project, userId: 'user-0', pageSize: 200 });
    const steps = body.records.map(({ operation }) => Number(operation.split(' ')[1]));
    const due = (numbers) => numbers.filter((number) => number >= from).sort((a, b) => a - b);
    expect(due(steps)).toEqual(due(stored.filter((number) => number % USERS === 0)));
    if (from > 0) return;
    expect((await gateway.get('/api/records/stats', { project })).body.projects[0].records).toBe(
      stored.length,
    );
  });
}

export async function expectCommandsOnce({ gateway }, { project, target, commands }, from = 0) {
  const arrived = target.received.map(({ body }) => body.args[0]);
  expect({ sentTwice: repeatsIn(arrived) }).toEqual({ sentTwice: [] });
  for (const { number, status } of commands) {
    if (status === 'succeeded') expect(arrived).toContain(number);
    if (status === 'failed') expect(arrived).not.toContain(number);
  }

  const trail = await waitFor(
    async () => {
      const entries = await exported(gateway, '/api/commands/export', project);
      expect({ leftRunning: entries.filter(({ status }) => status === 'running') }).toEqual({
        leftRunning: [],
      });
      return new Map(entries.map(({ commandId, status }) => [commandId, status]));
    },
    { timeout: 40_000, every: 500 },
  );
  for (const { commandId, args } of target.received
    .map(({ body }) => body)
    .filter(({ args }) => Number(args[0]) >= from))
    expect({ args, status: trail.get(commandId) }).toEqual({
      args,
      status: expect.stringMatching(/succeeded|unknown/),
    });
}

/** The project never stopped beating, and a fault is no excuse for a crash or a 500. */
export function expectNoAlarm({ alerts, replicas }, { project, requests }) {
  expect(alerts().filter(({ projects }) => projects.includes(project))).toEqual([]);
  expect(requests.filter(({ status }) => status >= 500 && status !== 503)).toEqual([]);
  expect(replicas.filter(({ process }) => !process.running()).map(({ process }) => process.output())).toEqual(
    [],
  );
}
