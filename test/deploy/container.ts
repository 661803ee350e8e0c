import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiAt, LONG_TIMEOUT, startProcess, waitFor } from '../support/index.js';

export const image = JSON.parse(process.env.TEST_IMAGE);

const HOSTS_SCRIPT = join(image.folder, `hosts-${process.pid}.cjs`);
copyFileSync('test/deploy/hosts.cjs', HOSTS_SCRIPT);

/**
 * A process in place of a container: the image's files, command and environment, and under root its user
 * too, who can write none of those files. Only "every interface" changes, to the container's own address.
 */
export function runContainer({ address, hosts, env, entrypoint, args }) {
  const settings = { ...LONG_TIMEOUT, ...image.env, ...env };
  expect(settings.HOST).toBe('::');
  const [program, ...words] = entrypoint ?? [...image.entrypoint, ...(args ?? image.command)];
  const child = startProcess(program, words, {
    cwd: image.workdir,
    ...(process.getuid() === 0 && { uid: image.uid, gid: image.gid }),
    env: {
      ...settings,
      HOST: address,
      PATH: process.env.PATH,
      HOME: image.workdir,
      TMPDIR: image.workdir,
      NODE_OPTIONS: `--require ${HOSTS_SCRIPT}`,
      TEST_HOSTS: JSON.stringify(hosts),
    },
  });
  const api = apiAt(`http://${address}:${image.port}`);
  const answers = async (path) => {
    await waitFor(async () => !child.running() || (await api.get(path)).status === 200, {
      timeout: 90_000,
      every: 200,
    });
    if (!child.running()) throw new Error(`${words.join(' ')} stopped:\n${child.output()}`);
  };
  return { ...child, ...api, address, answers };
}
