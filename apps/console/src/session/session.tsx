import { SECOND, type Identity } from '@bls/protocol';
import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, type PropsWithChildren } from 'react';
import { call, IdentityContext, queryClient, stateOf, token } from '../api/index.js';
import { Loading, Modal } from '../controls/index.js';
import { useStored } from '../preferences/stored-value.js';
import { MalformedToken, SignIn } from './sign-in.js';
import { fitsHeader, tokenInFragment, tokenInPasted } from './token-text.js';
import { words } from './words.js';

/** A page that reads nothing on a timer still has to notice that its token was withdrawn. */
const CHECK_EVERY = 5 * SECOND;

// Nothing that one caller has read is left for the next.
token.subscribe(() => queryClient.removeQueries());

export function callerQuery(bearer: string | null) {
  return queryOptions({
    queryKey: ['me', bearer],
    queryFn: ({ signal }) => call<Identity>('/api/me', { signal }),
    refetchInterval: ({ state }) => state.status === 'success' && CHECK_EVERY,
    refetchOnWindowFocus: ({ state }) => state.status === 'success',
  });
}

/** Shows its children to a known caller. Asking with no token finds the one whom a sign-on proxy has admitted. */
export function Session({ children }: PropsWithChildren) {
  const link = useSignInLink();
  const typed = useMutation({ mutationFn: signIn });
  const { data: identity, failure } = stateOf(useQuery(callerQuery(useStored(token))));
  const access = identity && JSON.stringify([identity.name, identity.permissions]);
  useEffect(() => (access === undefined ? undefined : dropReads), [access]);
  const tryTyped = (text: string) => {
    link.reset();
    typed.mutate(tokenInPasted(text));
  };

  if (link.isPending || !(identity ?? failure)) return <Loading />;
  if (!identity) return <SignIn failure={failure} refused={link.error ?? typed.error} onSubmit={tryTyped} />;
  return (
    <IdentityContext key={access} value={identity}>
      {children}
      {link.error && (
        <Modal title={words.linkFailed} onClose={link.reset}>
          <p>{words.stillSignedIn(identity.name)}</p>
        </Modal>
      )}
    </IdentityContext>
  );
}

/** Stores a token only once the registry has accepted it, so a wrong one signs nobody out. */
async function signIn(offered: string): Promise<void> {
  if (!fitsHeader(offered)) throw new MalformedToken();
  await call('/api/me', { headers: { authorization: `Bearer ${offered}` } });
  token.set(offered);
  // The same token may have been refused before.
  void queryClient.resetQueries({ queryKey: ['me'], predicate: ({ state }) => state.status === 'error' });
}

/** Tries the token of a sign-in link, and removes it from the address and the history. */
function useSignInLink() {
  const attempt = useMutation({ mutationFn: signIn });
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

/** What was read under one set of permissions is not shown under another. */
function dropReads(): void {
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'me' });
}
