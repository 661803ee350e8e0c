import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitForWriter } from './wait-for-writer.js';

jest.mock('node:timers/promises', () => ({ setTimeout: jest.fn() }));

const folder = mkdtempSync(join(tmpdir(), 'bls-config-'));
const path = join(folder, 'config.yaml');
const dateAt = (offset) => utimesSync(path, new Date(), new Date(Date.now() + offset));

beforeEach(() => {
  sleep.mockReset();
  writeFileSync(path, 'projects:\n');
});
afterAll(() => rmSync(folder, { recursive: true }));

const wait = async (file = path) => {
  await waitForWriter(file, { info: jest.fn() });
  return sleep.mock.calls.reduce((total, [length]) => total + length, 0);
};

it('waits for every part of a file whose writer pauses for some seconds', async () => {
  const parts = { 5: '  - name: shop\n', 13: '    logMaxAge: 90d\n' };
  sleep.mockImplementation(() => appendFileSync(path, parts[sleep.mock.calls.length] ?? ''));
  await wait();
  expect(readFileSync(path, 'utf8')).toContain('logMaxAge: 90d');
});

it('waits only ten seconds for a file that is dated in the future', async () => {
  dateAt(3_600_000);
  expect(await wait()).toBe(10_000);
});

it('does not wait for an old file, a missing one or a ConfigMap', async () => {
  const version = join(folder, '..2026_03_21_08_15_32.123456789');
  mkdirSync(version);
  writeFileSync(join(version, 'config.yaml'), '{}');
  symlinkSync(join(version, 'config.yaml'), join(folder, 'mounted.yaml'));
  dateAt(-10_500);
  for (const name of ['config', 'missing', 'mounted'])
    expect(await wait(join(folder, `${name}.yaml`))).toBe(0);
});
