import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import chooseRedis from './global-setup';

/** Chooses Redis, and lets the tests run the program from a bundle. Suites can run at once, so each has its own. */
export default async function bundleAndChooseRedis() {
  const folder = resolve(`.build/bundle-${process.pid}`);
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const args = ['-c', 'test/support/bundle.config.mjs', '--dir', folder];
  await Promise.all([promisify(execFile)('node_modules/.bin/rolldown', args), chooseRedis()]);
  process.env.TEST_CLI = `${folder}/bin.js`;
}
