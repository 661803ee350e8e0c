import { inEachLanguage, type Language, type Phrases } from '@bls/protocol';
import { chosenLanguage } from './preferences.js';

const browserLanguage = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));

export function language(): Language {
  return (chosenLanguage.get() ?? browserLanguage)?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** Takes a feature's phrases, each in both languages. Reading one gives it in the language of that moment. */
export function defineWords<Entries extends Phrases>(entries: Entries) {
  const translated = inEachLanguage(entries);
  return new Proxy(translated.en, { get: (_, name) => translated[language()][name as keyof Entries] });
}
