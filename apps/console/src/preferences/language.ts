import type { Language } from '@bls/protocol';
import { storedValue, useStored } from './stored-value.js';

export const chosenLanguage = storedValue('language');

export function useLanguage(): Language {
  const wanted = useStored(chosenLanguage) ?? navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return wanted?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

type Pair = readonly [en: string, zh: string];
type Entry = Pair | ((...values: never[]) => Pair);
type Translated<Entries> = {
  [Name in keyof Entries]: Entries[Name] extends (...values: infer Values) => Pair
    ? (...values: Values) => string
    : string;
};

/** Turns a feature's phrases, each written in both languages side by side, into a hook that gives them in one. */
export function defineWords<Entries extends Record<string, Entry>>(
  entries: Entries,
): () => Translated<Entries> {
  const pick = (side: 0 | 1) =>
    Object.fromEntries(
      Object.entries(entries).map(([name, entry]) => [
        name,
        typeof entry === 'function' ? (...values: never[]) => entry(...values)[side] : entry[side],
      ]),
    ) as Translated<Entries>;
  const translated = { en: pick(0), zh: pick(1) };
  return function useWords() {
    return translated[useLanguage()];
  };
}

/** An English count with its noun: `1 line`, `2,000 lines`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}
