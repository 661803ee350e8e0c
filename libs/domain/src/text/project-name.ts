import { MAX_PROJECT_NAME_LENGTH } from '@bls/protocol';

/** Why a text cannot name a project, or null when it can. Names are exact: nothing is trimmed or folded. */
export function projectNameFault(name: string): string | null {
  if (name.trim() === '') return 'is empty';
  if (name.length > MAX_PROJECT_NAME_LENGTH) return `is longer than ${MAX_PROJECT_NAME_LENGTH} characters`;
  // Such a name changes on its way through UTF-8, so it would not find its own keys again.
  if (/\p{Surrogate}/u.test(name)) return 'is not valid Unicode';
  return null;
}

/** Normalises a name for comparison: NFKC, lower case, no spaces or punctuation. */
export function normalizeName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}
