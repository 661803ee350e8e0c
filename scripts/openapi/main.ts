// Writes docs/openapi.json from the controllers and the protocol. With --check, fails if it is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { messageOf } from '@bls/domain';
import { openApiDocument } from './document.js';
import { readRoutes } from './routes.js';

const FILE = 'docs/openapi.json';

try {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const text = JSON.stringify(openApiDocument(readRoutes(), version), null, 2) + '\n';
  if (!process.argv.includes('--check')) writeFileSync(FILE, text);
  else if (readFileSync(FILE, 'utf8') !== text) throw new Error(`${FILE} is stale: run "npm run openapi".`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
