import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

// The types of what the package exports, in one file, since users do not have the protocol.
export default defineConfig({
  input: 'apps/cli/src/index.ts',
  plugins: [dts({ emitDtsOnly: true, tsconfig: 'tsconfig.declarations.json' })],
  checks: { bundlerTimings: false },
  output: { dir: 'dist/apps/cli/src' },
});
