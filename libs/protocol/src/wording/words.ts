import type { Language } from '../operations.js';

type Pair = readonly [en: string, zh: string];
export type Phrases = Record<string, Pair | ((...values: never[]) => Pair)>;
type Translated<Entries> = {
  [Name in keyof Entries]: Entries[Name] extends (...values: infer Values) => Pair
    ? (...values: Values) => string
    : string;
};

/** Splits phrases that are written in both languages, side by side, into one set for each. */
export function inEachLanguage<Entries extends Phrases>(
  entries: Entries,
): Record<Language, Translated<Entries>> {
  const pick = (side: 0 | 1) =>
    Object.fromEntries(
      Object.entries(entries).map(([name, entry]) => [
        name,
        typeof entry === 'function' ? (...values: never[]) => entry(...values)[side] : entry[side],
      ]),
    ) as Translated<Entries>;
  return { en: pick(0), zh: pick(1) };
}

/** By code: the cause in English and in Chinese, then the fix in both. An `ok` finding has no fix. */
export type FindingWords = Record<
  string,
  (...values: never[]) => [string, string] | [string, string, string, string]
>;

/** Shows where a name starts and ends, since it may hold spaces. */
export const quoted = (name: string): string => JSON.stringify(name);

/** An English count with its noun: `1 line`, `2,000 lines`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** The first names, with `…` where there are more. */
export function someNames(names: string[], most: number): string {
  return [...names.slice(0, most), ...(names.length > most ? ['…'] : [])].join(', ');
}

/** A share from 0 to 1, to two digits. */
export function formatPercent(share: number): string {
  return `${Number((100 * share).toPrecision(2))}%`;
}
