import { useState, useSyncExternalStore } from 'react';
import { storedValue, useStored } from './stored-value.js';

export const chosenTheme = storedValue('theme');

/** The viewer's choice, else the system's. */
export function useTheme(): string {
  const system = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return useStored(chosenTheme) ?? system;
}

export function useMediaQuery(query: string): boolean {
  const [media] = useState(() => matchMedia(query));
  const subscribe = (listener: () => void) => {
    media.addEventListener('change', listener);
    return () => media.removeEventListener('change', listener);
  };
  return useSyncExternalStore(subscribe, () => media.matches);
}
