import { storedValue } from '../preferences/stored-value.js';

/** Kept for the browser and not for the tab, so that a pasted link opens signed in. */
export const token = storedValue('token');

/** Takes the token from a sign-in link (`/#token=…`) and removes it from the address and the history. */
export function acceptSignInLink(): void {
  const linked = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('token');
  if (!linked) return;
  history.replaceState(null, '', location.pathname + location.search);
  token.set(linked);
}
