import { characterTable } from '../storage/segments/characters.js';

/** `toUpperCase` folds a text without any of these as the table does, and several times as fast. */
const NEEDS_TABLE = /[^\t\n\r -~\u2e80-\u9fff]/;
const UNITS = 0x10000;

const foldedUnit = (unit: number) => (characterTable()[unit] ?? 0) % UNITS;

/** Searchable texts that differ only in letter case have the same folded text. */
export function foldedText(text: string): string {
  if (!NEEDS_TABLE.test(text)) return text.toUpperCase();
  return text.replace(/[^]/g, (unit) => String.fromCharCode(foldedUnit(unit.charCodeAt(0))));
}

let byFolded: Map<string, string> | undefined;

/** The other letters that fold to this one. */
export function otherCases(folded: string): string {
  if (!byFolded) {
    byFolded = new Map();
    for (let unit = 0; unit < UNITS; unit++) {
      const letter = String.fromCharCode(foldedUnit(unit));
      if (foldedUnit(unit) !== unit)
        byFolded.set(letter, (byFolded.get(letter) ?? '') + String.fromCharCode(unit));
    }
  }
  return byFolded.get(folded) ?? '';
}
