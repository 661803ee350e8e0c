import fc from 'fast-check';
import { fuzz } from '../../../test/support/fuzz.js';
import { inert, inertJson } from './inert-text.js';

const runs = fuzz(500);
const pieces = [
  '\x1b',
  '[',
  '31',
  'm',
  '2J',
  ']0;',
  '\x07',
  '\r',
  '\n',
  '\b',
  '\x7f',
  '\x9b',
  '\u202e',
  '\\',
  '文',
];
const text = fc.string({ unit: fc.constantFrom(...pieces) });
const PRINTABLE = /^[ -~文]*$/;

it('leaves nothing in any text that a terminal would act on', () => {
  fc.assert(
    fc.property(text, (written) => PRINTABLE.test(inert(written))),
    runs,
  );
});

it('prints JSON that is as harmless, and reads back the same', () => {
  const holds = (written) =>
    PRINTABLE.test(inertJson([written])) && JSON.parse(inertJson([written]))[0] === written;
  fc.assert(fc.property(text, holds), runs);
});
