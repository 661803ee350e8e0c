import { IDEMPOTENCY_KEY_HEADER, type Command } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { ApiFailure, call, refresh } from '../api/index.js';
import { Notice } from '../controls/index.js';
import { storedValue } from '../preferences/stored-value.js';
import type { Draft } from './draft.js';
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
  } finally {
    refresh('/api/commands');
  }
}

export function useSend(onSent: (command: Command) => void) {
  return useMutation({ mutationFn: (draft: Draft) => postOnce('/api/commands', draft), onSuccess: onSent });
}

/** Only a refusal proves that nothing was sent. */
export function MaybeSentNotice({ error }: { error: Error | null }) {
  const refused = error instanceof ApiFailure && error.problem && error.problem.status < 500;
  return error && !refused ? <Notice tone="warn">{words.maybeSent}</Notice> : null;
}
