import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@bls/domain';
import { newToken } from '@bls/service-kit';

/** A generated admin token that stays the same from one run to the next, so that a restart signs nobody out. */
export function keptToken(folder: string): string {
  const file = join(folder, 'admin-token');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) writeFileSync(file, newToken(), { mode: 0o600 });
    return readFileSync(file, 'utf8').trim() || newToken();
  } catch (error) {
    console.error(
      `The token will change at the next start. Set ADMIN_TOKEN or DATA_DIR. ${messageOf(error)}`,
    );
    return newToken();
  }
}
