/** The kinds of characters in a text, as bits: letters in either case, digits, marks, and all beyond ASCII. */
export type Alphabet = number;

export const ANY_ALPHABET: Alphabet = -1;

/** Their indexes are stored. */
const KINDS = [...'abcdefghiklmnoprstuvwy', 'jqxz_', '0123456789', ':', ' ', '/', '=', '.', '-'];
const [OTHER_MARK, BEYOND_ASCII] = [1 << 30, 1 << 31];
const ALPHABET_OF_UNIT = Int32Array.from({ length: 128 }, (_, unit) => {
  const kind = KINDS.findIndex((characters) => characters.includes(String.fromCharCode(unit).toLowerCase()));
  return kind < 0 ? OTHER_MARK : 1 << kind;
});

export function alphabetOf(text: string): Alphabet {
  let alphabet = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    alphabet |= unit < 128 ? (ALPHABET_OF_UNIT[unit] as number) : BEYOND_ASCII;
  }
  return alphabet;
}
