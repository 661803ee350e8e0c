import { characterTable } from '../storage/segments/characters.js';
import { foldedText, otherCases } from './folded-text.js';

it('folds every character as summaries do, and knows which ones fold to a letter', () => {
  const units = Array.from({ length: 0x10000 }, (_, unit) => unit);
  const foldsOtherwise = (unit) =>
    foldedText(String.fromCharCode(unit)).charCodeAt(0) !== (characterTable()[unit] & 0xffff);
  expect(units.filter(foldsOtherwise)).toEqual([]);
  expect([otherCases('Σ'), otherCases('订')]).toEqual(['ςσ', '']);
});
