import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { isPackage } from '../../rolldown.config.mjs';

// The protocol is bundled in, so that the published package depends on nothing private.
export default defineConfig({
  input: ['src/index.ts', 'src/pino.ts'],
  platform: 'node',
  external: isPackage,
  plugins: [dts({ tsconfig: '../../tsconfig.declarations.json' })],
  output: { dir: 'dist', cleanDir: true },
});
