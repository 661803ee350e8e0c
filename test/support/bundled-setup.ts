import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import chooseRedis from './global-setup';

/** Like the other suites' setup, and lets the tests run the program from a bundle. */
export default async function bundleAndChooseRedis() {
  const bundling = promisify(execFile)('node_modules/.bin/rolldown', [
    '-c',
    'test/support/bundle.config.mjs',
  ]);
  await Promise.all([bundling, chooseRedis()]);
  process.env.TEST_CLI = resolve('.build/bundle/bin.js');
}
