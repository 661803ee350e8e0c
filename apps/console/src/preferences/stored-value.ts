import { useSyncExternalStore } from 'react';

export type StoredValue = ReturnType<typeof storedValue>;

/** A value that this browser keeps between visits and shares among its tabs. */
export function storedValue(name: string) {
  const key = `bls.${name}`;
  const listeners = new Set<() => void>();
  let current = localStorage.getItem(key);
  const reread = () => {
    const previous = current;
    current = localStorage.getItem(key);
    if (current !== previous) listeners.forEach((listener) => listener());
  };
  addEventListener('storage', reread);
  return {
    get: () => current,
    set(value: string | null) {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      reread();
    },
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored({ subscribe, get }: StoredValue): string | null {
  return useSyncExternalStore(subscribe, get);
}
