import { useCallback, useSyncExternalStore } from 'react';
import { storedValue, useStored } from './stored-value.js';

export const chosenLanguage = storedValue('language');
export const chosenZone = storedValue('zone');
export const chosenTheme = storedValue('theme');

/**
 * Renders a component again when the language or the time zone changes, since words and times are plain values.
 * The root of the page calls it, and so must each component inside `memo`.
 */
export function useLocale(): void {
  useStored(chosenLanguage);
  useStored(chosenZone);
}

/** The viewer's choice, else the system's. */
export function useTheme(): string {
  const system = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return useStored(chosenTheme) ?? system;
}

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}
