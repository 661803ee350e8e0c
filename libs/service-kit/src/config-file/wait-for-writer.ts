import { readFileSync, realpathSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CONFIG_STABLE_AFTER, SECOND } from '@bls/domain';
import type { Logger } from '../runtime/logger.js';

/** Kubernetes writes a ConfigMap into a folder with such a name, and links to it only when it is whole. */
const KUBERNETES_FOLDER = /\/\.\.\d{4}_[\d_.]+\//;

/**
 * Waits until the file has stayed the same for as long as any later change must. At start-up there is no earlier config
 * to keep, and a half-written one can be valid: lines would be removed by default limits, and stored with no masks.
 */
export async function waitForWriter(path: string, logger: Logger): Promise<void> {
  for (let seen: string | undefined, left = 0; ; left -= SECOND) {
    const file = look(path);
    if (!file) return;
    if (file.text !== seen) {
      left = CONFIG_STABLE_AFTER - Math.max(file.age, 0);
      if (left > 0 && seen === undefined)
        logger.info('CONFIG_FILE was written a moment ago. Waiting until it has not changed for ten seconds');
      seen = file.text;
    }
    if (left <= 0) return;
    await sleep(Math.min(left, SECOND));
  }
}

/** Null when there is nothing to wait for. */
function look(path: string): { text: string; age: number } | null {
  try {
    const stats = statSync(path);
    // A pipe can be read only once.
    if (!stats.isFile() || KUBERNETES_FOLDER.test(realpathSync(path))) return null;
    return { text: readFileSync(path, 'utf8'), age: Date.now() - statSync(path).mtimeMs };
  } catch {
    // Reading the file for use reports the cause.
    return null;
  }
}
