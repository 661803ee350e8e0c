import {
  because,
  LEGACY_HEARTBEAT_SUFFIX,
  type Explained,
  type MigratedProject,
  type SkipCode,
  type SkippedKey,
} from '@bls/protocol';
import { attempt, chunk } from 'es-toolkit';
import { messageOf, Refusal } from '../refusal/index.js';
import { parseHeartbeat, readHeartbeat } from '../registry/index.js';
import { isObject } from '../text/index.js';
import type { LegacyKeys, LegacyValue, SharedHeartbeats } from './ports.js';

const MAX_LEGACY_KEYS = 50_000;
export const STEP = 200;

/** A deprecated key that holds a valid heartbeat. */
export interface LegacyHeartbeat extends MigratedProject {
  key: string;
  digest: string;
  /** What goes onto the list. */
  entry: string;
}

export interface LegacyScan {
  /** Newest first. */
  valid: LegacyHeartbeat[];
  invalid: SkippedKey[];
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

export async function readLegacyHeartbeats(keys: LegacyKeys, inTime?: () => boolean): Promise<LegacyScan> {
  const found = await findKeys(keys, LEGACY_HEARTBEAT_SUFFIX, inTime);
  const read = (await inSteps(found, async (key) => readLegacy(key, await keys.read(key)))).flat();
  return {
    valid: read.filter((each) => 'entry' in each).sort((a, b) => b.lastActiveAt - a.lastActiveAt),
    invalid: read.filter((each) => 'code' in each),
  };
}

/** For each of these projects that the list holds, its newest `lastActiveAt` there. */
export async function newestOnList(
  list: SharedHeartbeats,
  of: readonly LegacyHeartbeat[],
): Promise<Map<string, number>> {
  const names = new Set(of.map(({ projectName }) => projectName));
  const newest = new Map<string, number>();
  if (names.size === 0) return newest;
  for await (const page of list.pages()) {
    for (const parsed of page.map((entry) => parseHeartbeat(entry))) {
      if (!parsed.ok || !names.has(parsed.heartbeat.projectName)) continue;
      const { projectName, lastActiveAt } = parsed.heartbeat;
      newest.set(projectName, Math.max(lastActiveAt, newest.get(projectName) ?? lastActiveAt));
    }
  }
  return newest;
}

export function skipping(
  { key, projectName }: { key: string; projectName?: string },
  code: SkipCode,
  why: Explained,
): SkippedKey {
  return { key, projectName, code, ...why };
}

/** A few at a time, so that neither Redis nor this process has a long queue. */
export async function inSteps<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const step of chunk(items, STEP)) {
    const ends = await Promise.allSettled(step.map(work));
    for (const end of ends) {
      if (end.status === 'rejected') throw end.reason;
      results.push(end.value);
    }
  }
  return results;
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
  const entry = JSON.stringify(parsed.heartbeat);
  return [{ key, digest: value.digest, entry, projectName, apiBaseUrl, lastActiveAt }];
}
