import { readdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

// A worker is loaded by URL, so no import leads the bundler to it.
const workers = ['registry', 'logs', 'commander'].flatMap((service) =>
  readdirSync(new URL(`apps/${service}/src`, import.meta.url), { recursive: true })
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => `apps/${service}/src/${file}`),
);

export const isPackage = (id) => !/^(\.|\0|@bls\/|@oxc-project\/)/.test(id) && !isAbsolute(id);

/** Compiles the workspace file by file and leaves npm packages as imports. */
export const compile = (input, dir) =>
  defineConfig({
    input: [...input, ...workers],
    platform: 'node',
    tsconfig: 'tsconfig.base.json',
    external: isPackage,
    moduleTypes: { '.lua': 'text' },
    output: { dir, preserveModules: true, preserveModulesRoot: '.', cleanDir: true },
  });

export default compile(
  [
    'apps/cli/src/bin.ts',
    'libs/producer/src/index.ts',
    'libs/producer/src/pino.ts',
    'examples/samples/main.ts',
    'examples/samples/instance.ts',
  ],
  'dist',
);
