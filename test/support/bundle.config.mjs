// Most of a service's start goes into loading its 3,000 modules, and the tests start hundreds of services.
// So they run the built program from a bundle. `main-job.spec.ts` and the adoption and deploy suites run it as it ships.
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig } from 'rolldown';
import { workers } from '../../rolldown.config.mjs';

/** These load files of their own at run time, or are seldom needed. */
const LEFT_OUT = /^(snappy|@kubernetes\/client-node|@modelcontextprotocol\/.*)$/;

/** A module still finds the files that lie beside it in `dist`, but a worker is the bundled one. */
const ownPlace = {
  name: 'own-place',
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: 'import.meta.' },
    handler: (code, path) =>
      code
        .replaceAll('import.meta.dirname', JSON.stringify(dirname(path)))
        .replace(/(?<!\.worker\.js", )import\.meta\.url/g, JSON.stringify(pathToFileURL(path))),
  },
};

export default defineConfig({
  input: ['apps/cli/src/bin.ts', ...workers].map((source) => `dist/${source.replace(/ts$/, 'js')}`),
  platform: 'node',
  external: LEFT_OUT,
  plugins: [ownPlace],
  // Nest names many optional packages that are not installed.
  logLevel: 'silent',
  output: { chunkFileNames: '[name].js', keepNames: true },
});
