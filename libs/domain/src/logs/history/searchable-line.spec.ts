import { searchableText } from '../line/searchable-text.js';
import { characterTable } from '../storage/segments/characters.js';
import { foldedText, LineFlattener, MAX_FIELD_GROWTH, TEXT_SEPARATOR } from './searchable-line.js';

it('folds every character as summaries do, and never to the separator', () => {
  const differing = [];
  for (let unit = 0; unit < 0x10000; unit++) {
    const text = String.fromCharCode(unit);
    const expected = String.fromCharCode(characterTable()[searchableText(text).charCodeAt(0)] & 0xffff);
    if (foldedText(text) !== expected) differing.push(text);
  }
  expect(differing).toEqual([TEXT_SEPARATOR]);
  expect(foldedText(TEXT_SEPARATOR)).not.toContain(TEXT_SEPARATOR);
});

it('bounds the fields of a line that repeats a long key, and keeps every value as text', () => {
  const metadata = { ['k'.repeat(5000)]: [...Array(5000).fill(1), 'last'] };
  const size = JSON.stringify(metadata).length;
  const { fields, text } = new LineFlattener().flatten({ message: '', metadata }, size);
  expect(fields.reduce((total, { path }) => total + path.path.length, 0)).toBeLessThan(
    MAX_FIELD_GROWTH * size,
  );
  expect(text.split(TEXT_SEPARATOR)).toContain('LAST');
});
