import { IDEMPOTENCY_KEY_HEADER, type Command } from '@bls/protocol';
import { ApiFailure, call, refresh } from '../api/index.js';
import { storedValue } from '../preferences/stored-value.js';
import { IdempotencyKeys } from './idempotency-keys.js';
import { words } from './words.js';

/** One for every tab, so that closing a form and filling it in again is a repeat too. */
const keys = new IdempotencyKeys(storedValue('unanswered'));

/** Posts a request that sends a command. */
export async function postOnce(path: string, body: object): Promise<Command> {
  // A new preview of the same request does not make it another request.
  const request = JSON.stringify([path, { ...body, previewDigest: undefined }]);
  const headers = { [IDEMPOTENCY_KEY_HEADER]: keys.keyFor(request, Date.now()) };
  try {
    const command = await call<Command>(path, { method: 'POST', body, headers });
    keys.answered(request, Date.now());
    return command;
  } catch (error) {
    // Only a refusal proves that nothing was sent.
    if (error instanceof ApiFailure && (error.problem?.status ?? 500) >= 500) error.effect = words.maybeSent;
    throw error;
  } finally {
    refresh('/api/commands');
  }
}
