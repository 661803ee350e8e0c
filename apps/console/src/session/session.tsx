import type { Identity } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { problemOf } from '../api/failure.js';
import { call, sessionEvents } from '../api/http.js';
import { failureOf, queryClient } from '../api/reads.js';
import { Loading } from '../controls/panel.js';
import { useStored } from '../preferences/stored-value.js';
import { useTheme } from '../preferences/theme.js';
import { IdentityContext } from './identity.js';
import { SignIn } from './sign-in.js';
import { token } from './token.js';

// Nothing that one caller has read is left for the next.
token.subscribe(() => queryClient.clear());

/** Shows its children to a known caller. Asking with no token finds the one whom a sign-on proxy has admitted. */
export function Session({ children }: { children: ReactNode }) {
  useTheme();
  const bearer = useStored(token);
  const me = useQuery({
    queryKey: ['me', bearer],
    queryFn: ({ signal }) => call<Identity>('/api/me', { signal }),
    refetchOnWindowFocus: ({ state }) => state.status === 'success',
  });
  const { refetch } = me;
  useEffect(() => {
    const check = () => void refetch({ cancelRefetch: false });
    sessionEvents.addEventListener('unauthenticated', check);
    return () => sessionEvents.removeEventListener('unauthenticated', check);
  }, [refetch]);

  const failure = failureOf(me);
  if (me.data && problemOf(failure)?.status !== 401)
    return <IdentityContext value={me.data}>{children}</IdentityContext>;
  return failure ? <SignIn failure={failure} /> : <Loading />;
}
