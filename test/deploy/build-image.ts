import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative, sep } from 'node:path';
import chooseRedis from '../support/global-setup';

/**
 * Follows the Dockerfile with no container engine: each stage is an empty folder, and this machine's Node
 * stands in for the base image. Tests find the last stage in `TEST_IMAGE`.
 */
export default async function buildImage() {
  await chooseRedis();
  const folder = mkdtempSync(join(tmpdir(), 'bls-image-'));
  chmodSync(folder, 0o755);
  const stages = new Map();
  let stage;

  const instructions = {
    FROM(text) {
      const name = / AS (\S+)/.exec(text)?.[1] ?? 'image';
      stages.set(name, (stage = { folder, root: join(folder, name), env: {} }));
    },
    WORKDIR: (path) => mkdirSync((stage.workdir = join(stage.root, path)), { recursive: true }),
    COPY(text) {
      const [, from, paths] = /^(?:--from=(\S+) )?(.*)$/.exec(text);
      const sources = paths.split(' ');
      const target = sources.pop();
      for (const source of sources) {
        cpSync(
          from ? join(stages.get(from).root, source) : source,
          join(stage.workdir, target, target.endsWith('/') ? basename(source) : ''),
          { recursive: true, verbatimSymlinks: true, filter: from ? undefined : inBuildContext() },
        );
      }
    },
    RUN(command) {
      const step = spawnSync(command, { shell: true, cwd: stage.workdir, env: outsideCheckout() });
      if (step.status !== 0) throw new Error(`RUN ${command} failed:\n${step.stdout}${step.stderr}`);
    },
    ENV: (text) =>
      Object.assign(stage.env, Object.fromEntries(text.split(' ').map((pair) => pair.split('=')))),
    USER: (text) => ([stage.uid, stage.gid] = text.split(':').map(Number)),
    EXPOSE: (port) => (stage.port = Number(port)),
    ENTRYPOINT: (json) => (stage.entrypoint = JSON.parse(json)),
    CMD: (json) => (stage.command = JSON.parse(json)),
  };

  for (const [, name, text] of readFileSync('Dockerfile', 'utf8').matchAll(/^([^#\s]+) (.*)$/gm)) {
    if (!instructions[name]) throw new Error(`The Dockerfile's ${name} is not understood here.`);
    instructions[name](text);
  }
  process.env.TEST_IMAGE = JSON.stringify(stage);
}

/** `.dockerignore` names paths from the top, or with a leading double star, at any depth. */
function inBuildContext() {
  const ignored = readFileSync('.dockerignore', 'utf8').trim().split('\n');
  return (path) => !ignored.includes(relative('.', path)) && !ignored.includes(`**/${basename(path)}`);
}

/** A step must not find this checkout's programs, nor jest's NODE_ENV. */
function outsideCheckout() {
  const { NODE_ENV, NODE_PATH, PATH, ...rest } = process.env;
  const folders = PATH.split(':').filter((folder) => !folder.startsWith(process.cwd() + sep));
  return { ...rest, PATH: folders.join(':'), CI: 'true' };
}
