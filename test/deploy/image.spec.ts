import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { image, runContainer } from './container.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

it('holds the built product and its dependencies, and no source or build tool', () => {
  expect(readdirSync(image.workdir).sort()).toEqual(['dist', 'examples', 'node_modules', 'package.json']);
  const installed = (name) => existsSync(join(image.workdir, 'node_modules', name));
  expect(Object.keys(manifest.dependencies).filter((name) => !installed(name))).toEqual([]);
  expect(['jest', 'rolldown', 'typescript', 'vite'].filter(installed)).toEqual([]);
  const megabytes = parseInt(
    execFileSync('du', ['-sm', '--apparent-size', image.workdir], { encoding: 'utf8' }),
  );
  expect(megabytes).toBeLessThan(120);
});

it('runs as a numbered user who is not root', () => {
  expect(image.uid).toBeGreaterThan(0);
});

it('takes the other commands of bls-console as arguments', async () => {
  const container = runContainer({ hosts: {}, args: ['token', 'ana', '--role', 'viewer'] });
  expect([await container.exited, container.output()]).toEqual([0, expect.stringContaining('sha256:')]);
});
