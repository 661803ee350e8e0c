import { IDEMPOTENCY_KEY_HEADER, type Command } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { call } from '../api/http.js';
import { refresh } from '../api/reads.js';
import type { Draft } from './draft.js';

/** A draft keeps its key until it is answered, so pressing Send again after a lost answer sends nothing twice. */
export function useSend(onSent: (command: Command) => void) {
  const unanswered = useRef({ draft: '', key: '' });
  return useMutation({
    mutationFn(body: Draft) {
      const draft = JSON.stringify(body);
      // `randomUUID` is missing on a page without HTTPS.
      if (unanswered.current.draft !== draft)
        unanswered.current = { draft, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      const headers = { [IDEMPOTENCY_KEY_HEADER]: unanswered.current.key };
      return call<Command>('/api/commands', { method: 'POST', body, headers });
    },
    onSuccess(command) {
      unanswered.current = { draft: '', key: '' };
      onSent(command);
    },
    onSettled: () => refresh('/api/commands'),
  });
}
