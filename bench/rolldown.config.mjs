import { readdirSync } from 'node:fs';
import { compile } from '../rolldown.config.mjs';

// Suites are loaded by name and `*.process.ts` files are started by URL, so no import leads to them.
const entries = readdirSync('bench', { recursive: true })
  .filter((file) => /(^main|\/suite|\.process)\.ts$/.test(file))
  .map((file) => `bench/${file}`);

export default { ...compile(entries, '.build'), logLevel: 'warn' };
