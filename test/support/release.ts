import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { startService } from './services.js';

/** The commit of each release, by the stored format that it writes. */
export const RELEASES = {
  1: 'c3ed3f237eff2f094a4ce870f8c3335620e678e1',
  2: 'b795ef1b81811a677ec2d957a588f8e39ae7af03',
};
export const RELEASE = RELEASES[2];
const WORKSPACE = [
  ...['protocol', 'domain', 'service-kit', 'producer'].map((name) => `libs/${name}`),
  ...['registry', 'logs', 'commander', 'cli'].map((name) => `apps/${name}`),
];

const exec = promisify(execFile);

/** Like `startService`, but runs a release: the last, or `options.release`. It has no web page, and needs the git history. */
export async function startRelease(name, env, { release = RELEASE, ...options } = {}) {
  // Inside the checkout, so that the release finds its npm packages in the checkout's node_modules.
  const folder = resolve(`.build/release-${release.slice(0, 7)}`);
  if (!existsSync(folder)) await build(release, folder);
  return startService(name, env, { ...options, cli: join(folder, 'dist/apps/cli/src/bin.js') });
}

async function build(release, folder) {
  mkdirSync('.build', { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  try {
    await exec('git', ['archive', '--output', join(cwd, 'source.tar'), release]).catch((cause) => {
      const fix = 'Use a full clone, or run: git fetch --unshallow';
      throw new Error(`Upgrade tests build a release from commit ${release}. ${fix}`, { cause });
    });
    await exec('tar', ['-xf', 'source.tar'], { cwd });
    mkdirSync(join(cwd, 'node_modules/@bls'), { recursive: true });
    for (const path of WORKSPACE)
      symlinkSync(`../../${path}`, join(cwd, 'node_modules/@bls', basename(path)));
    // The build reads files of these packages by their paths.
    for (const name of ['swagger-ui-dist', 'eventsource-parser'])
      symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name));
    await exec(resolve('node_modules/.bin/rolldown'), ['-c'], { cwd });
    // Another worker may have built it meanwhile.
    if (!existsSync(folder)) renameSync(cwd, folder);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
