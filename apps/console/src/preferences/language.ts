import { inEachLanguage, type Language, type Phrases } from '@bls/protocol';
import { storedValue, useStored } from './stored-value.js';

export const chosenLanguage = storedValue('language');

export function useLanguage(): Language {
  const wanted = useStored(chosenLanguage) ?? navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return wanted?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** Turns a feature's phrases, each written in both languages side by side, into a hook that gives them in one. */
export function defineWords<Entries extends Phrases>(entries: Entries) {
  const translated = inEachLanguage(entries);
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
