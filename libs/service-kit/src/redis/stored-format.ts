import { setTimeout } from 'node:timers/promises';
import { Refusal } from '@bls/domain';
import type { Cluster, Redis } from 'ioredis';
import { redisUnavailable } from './redis-failure.js';
import replaceFormat from './replace-format.lua';

const FORMAT_KEY = 'bls:format';

/** The version of everything under `bls:`. A release writes no other. */
const FORMAT = '3';
/** Older releases already refuse this value, and this release does not accept it yet. */
const PENDING = `${FORMAT}-pending`;

/** Every release reads the format this often. */
export const CHECK_EVERY = 2000;
const OLDER_REPLICAS_STOP_WITHIN = CHECK_EVERY + 1000;

/**
 * Raises an older format, and waits until replicas of older releases have seen that, so that two releases never write
 * at the same time. Tells `report` why Redis cannot be used now, or null when it can.
 */
export async function checkFormat(client: Redis | Cluster, report: (failure: Refusal | null) => void) {
  const replace = async (from: string, to: string) =>
    String(await client.eval(replaceFormat, 1, FORMAT_KEY, from, to));
  let stored = (await client.get(FORMAT_KEY)) ?? (await replace('', FORMAT));
  if (parseInt(stored) < Number(FORMAT)) stored = await replace(stored, PENDING);
  if (stored === PENDING) {
    report(failureAt(stored));
    await setTimeout(OLDER_REPLICAS_STOP_WITHIN);
    stored = await replace(PENDING, FORMAT);
  }
  report(failureAt(stored));
}

function failureAt(stored: string): Refusal | null {
  if (stored === FORMAT) return null;
  if (parseInt(stored) <= Number(FORMAT))
    return redisUnavailable(`its data is being upgraded to format ${FORMAT}`);
  const message = `Redis holds console data in format ${stored} (key ${FORMAT_KEY}), and this release reads up to ${FORMAT}. Run a newer release.`;
  return new Refusal('unavailable', 'newer-format', message);
}
