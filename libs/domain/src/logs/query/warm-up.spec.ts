import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { line, numbers } from '../../testing/logs/logs.fixture.js';
import { WarmUp } from './warm-up.js';

it('searches once there are enough lines, whatever they hold, and never again', async () => {
  const logs = logsInMemory();
  const scan = jest.spyOn(logs.scanner, 'scan');
  const clock = { elapsed: () => 10 * scan.mock.calls.length };
  const warmUp = new WarmUp({ ...logs, clock }, 100);
  await logs.push('plain', ['WHERE "a']);
  await warmUp.run();
  expect(scan).not.toHaveBeenCalled();

  const fields = { severity: 4, msg: 'x', NOT: 7, OR: 'word', metadata: { level: 3 } };
  await logs.push(
    'shop',
    numbers(0, 100).map((n) => line(`SELECT /a/ WHERE ${n}`, fields)),
  );
  await warmUp.run();
  expect(scan.mock.calls.length).toBeGreaterThanOrEqual(200);
  scan.mockClear();
  await warmUp.run();
  expect(scan).not.toHaveBeenCalled();
});
