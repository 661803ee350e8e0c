import { readdirSync, readFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

// A worker is loaded by URL, so no import leads the bundler to it.
export const workers = ['registry', 'logs', 'commander'].flatMap((service) =>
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

const API_PAGE = 'apps/registry/src/inbound/api-docs/page';
const SWAGGER_UI = [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'LICENSE',
  'NOTICE',
];

/** Ships the few files that `/api/docs` needs, so that users do not install all of Swagger UI. */
const apiPage = {
  name: 'api-page',
  generateBundle() {
    const files = [
      'docs/openapi.json',
      ...readdirSync(API_PAGE).map((name) => `${API_PAGE}/${name}`),
      ...SWAGGER_UI.map((name) => `node_modules/swagger-ui-dist/${name}`),
    ];
    for (const file of files)
      this.emitFile({ type: 'asset', fileName: `${API_PAGE}/${basename(file)}`, source: readFileSync(file) });
  },
};

const entries = [
  'apps/cli/src/bin.ts',
  'apps/cli/src/index.ts',
  'libs/producer/src/index.ts',
  'libs/producer/src/pino.ts',
  'examples/samples/main.ts',
  'examples/samples/instance.ts',
];

export default { ...compile(entries, 'dist'), plugins: [apiPage] };
