import { SECOND, type Identity } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { call, queryClient, stateOf } from '../api/index.js';
import { Loading, Modal } from '../controls/index.js';
import { useStored } from '../preferences/stored-value.js';
import { IdentityContext } from './identity.js';
import { useSignInLink } from './sign-in-attempt.js';
import { SignIn } from './sign-in.js';
import { token } from './token.js';
import { words } from './words.js';

/** A page that reads nothing on a timer still has to notice that its token was withdrawn. */
const CHECK_EVERY = 5 * SECOND;

// Nothing that one caller has read is left for the next.
token.subscribe(() => queryClient.removeQueries());

/** Shows its children to a known caller. Asking with no token finds the one whom a sign-on proxy has admitted. */
export function Session({ children }: { children: ReactNode }) {
  const link = useSignInLink();
  const { data: identity, failure } = useCaller();
  const access = identity && JSON.stringify([identity.name, identity.permissions]);
  useEffect(() => (access === undefined ? undefined : dropReads), [access]);

  if (link.isPending) return <Loading />;
  if (!identity)
    return failure ? (
      <SignIn failure={failure} linkFailure={link.error} onSubmit={link.reset} />
    ) : (
      <Loading />
    );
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

function useCaller() {
  const me = useQuery({
    queryKey: ['me', useStored(token)],
    queryFn: ({ signal }) => call<Identity>('/api/me', { signal }),
    refetchInterval: ({ state }) => state.status === 'success' && CHECK_EVERY,
    refetchOnWindowFocus: ({ state }) => state.status === 'success',
  });

  return stateOf(me);
}

/** What was read under one set of permissions is not shown under another. */
function dropReads(): void {
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'me' });
}
