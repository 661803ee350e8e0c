import { useLayoutEffect, useSyncExternalStore } from 'react';
import { storedValue, useStored } from './stored-value.js';

export const chosenTheme = storedValue('theme');

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function onSystemChange(listener: () => void): () => void {
  systemIsDark.addEventListener('change', listener);
  return () => systemIsDark.removeEventListener('change', listener);
}

/** The theme in force, which it also applies to the page: the viewer's choice, else the system's. */
export function useTheme(): string {
  const system = useSyncExternalStore(onSystemChange, () => (systemIsDark.matches ? 'dark' : 'light'));
  const theme = useStored(chosenTheme) ?? system;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return theme;
}
