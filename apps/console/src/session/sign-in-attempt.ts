import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { call, queryClient } from '../api/index.js';
import { fitsHeader, tokenInFragment } from './token-text.js';
import { token } from './token.js';

export class MalformedToken extends Error {}

/** Stores a token only once the registry has accepted it, so a wrong one signs nobody out. */
export function useSignInAttempt() {
  return useMutation({
    async mutationFn(offered: string) {
      if (!fitsHeader(offered)) throw new MalformedToken();
      await call('/api/me', { headers: { authorization: `Bearer ${offered}` } });
      token.set(offered);
      // The same token may have been refused before.
      void queryClient.resetQueries({ queryKey: ['me'], predicate: ({ state }) => state.status === 'error' });
    },
  });
}

/** Tries the token of a sign-in link, and removes it from the address and the history. */
export function useSignInLink() {
  const attempt = useSignInAttempt();
  const { mutate } = attempt;
  useEffect(() => {
    const tryLink = () => {
      const linked = tokenInFragment(location.hash);
      if (!linked) return;
      history.replaceState(null, '', location.pathname + location.search);
      mutate(linked);
    };
    tryLink();
    addEventListener('hashchange', tryLink);
    return () => removeEventListener('hashchange', tryLink);
  }, [mutate]);
  return attempt;
}
