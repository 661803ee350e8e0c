import {
  because,
  LEGACY_HEARTBEAT_SUFFIX,
  type Explained,
  type MigratedProject,
  type SkipCode,
  type SkippedKey,
  type Heartbeat,
} from '@bls/protocol';
import { attempt } from 'es-toolkit';
import { inParallel } from '../concurrency/index.js';
import { messageOf, Refusal } from '../refusal/index.js';
import { readHeartbeat } from '../registry/index.js';
import { isObject } from '../text/index.js';
import type { LegacyKeys, LegacyValue } from './ports.js';

const MAX_LEGACY_KEYS = 50_000;

/** A deprecated key that holds a valid heartbeat. */
export interface LegacyHeartbeat extends MigratedProject {
  key: string;
  digest: string;
  heartbeat: Heartbeat;
}

export async function findKeys(keys: LegacyKeys, suffix: string, inTime = () => true): Promise<string[]> {
  const found = new Set<string>();
  for await (const step of keys.endingIn(suffix)) {
    // A key of the console's own can end in a project's name, and that can end in anything.
    for (const key of step) if (!key.startsWith('bls:')) found.add(key);
    if (found.size > MAX_LEGACY_KEYS) {
      const message = `More than ${MAX_LEGACY_KEYS} keys end in ${suffix}, which is more than one run takes. Remove those of retired projects first.`;
      throw new Refusal('unprocessable', 'too-many-keys', message);
    }
    if (!inTime()) break;
  }
  return [...found].sort();
}

/** The valid ones come newest first. */
export async function readLegacyHeartbeats(keys: LegacyKeys, inTime?: () => boolean) {
  const found = await findKeys(keys, LEGACY_HEARTBEAT_SUFFIX, inTime);
  const read = (await inParallel(found, async (key) => readLegacy(key, await keys.read(key)))).flat();
  return {
    valid: read.filter((each) => 'digest' in each).sort((a, b) => b.lastActiveAt - a.lastActiveAt),
    invalid: read.filter((each) => 'code' in each),
  };
}

export function skipping(
  { key, projectName }: Omit<SkippedKey, 'code' | 'reason'>,
  code: SkipCode,
  why: Explained,
) {
  return { key, projectName, code, ...why };
}

function readLegacy(key: string, value: LegacyValue): (LegacyHeartbeat | SkippedKey)[] {
  const nameInKey = key.slice(0, -LEGACY_HEARTBEAT_SUFFIX.length);
  const skip = (code: SkipCode, why: Explained) => [skipping({ key, projectName: nameInKey }, code, why)];
  if (value.kind === 'gone') return [];
  if (value.kind === 'too-large') return skip('too-large', because('key-too-large'));
  if (value.kind === 'other-type') return skip('wrong-type', because('key-not-a-string', value.type));

  const [fault, written] = attempt((): unknown => JSON.parse(value.text.trim()));
  if (fault) return skip('invalid', because('key-not-json', messageOf(fault)));
  if (!isObject(written)) return skip('invalid', because('key-not-an-object'));

  const named = readHeartbeat(written);
  const parsed =
    named.ok || (written.projectName ?? '') !== ''
      ? named
      : readHeartbeat({ ...written, projectName: nameInKey });
  if (!parsed.ok) return skip('invalid', because('key-not-a-heartbeat', ...(parsed.why ?? [])));
  const { projectName, apiBaseUrl = null, lastActiveAt } = parsed.heartbeat;
  return [{ key, digest: value.digest, heartbeat: parsed.heartbeat, projectName, apiBaseUrl, lastActiveAt }];
}
