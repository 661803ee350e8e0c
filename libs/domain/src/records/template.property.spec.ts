import fc from 'fast-check';
import { fuzz } from '../../../../test/support/fuzz.js';
import { matchTemplate, recordTemplateFault } from './template.js';

const word = fc.string({ unit: fc.constantFrom(...'abXY09_登录😀'), minLength: 1, maxLength: 8 });
const mark = fc.string({ unit: fc.constantFrom(...'.*+?()[]{}|^$=:，用户'), minLength: 1, maxLength: 4 });
const blanks = fc.constantFrom(' ', '  ', '\t', '\u3000');
const parts = fc.shuffledSubarray(['userId', 'operation', 'status', 'result', 'startTime'], { minLength: 1 });

it('reads back the values that were written into a template', () => {
  const piece = fc.record({ value: word, text: fc.oneof(mark, fc.constant(' ')), blanks });
  fc.assert(
    fc.property(mark, parts, fc.array(piece, { minLength: 5, maxLength: 5 }), (opening, names, pieces) => {
      const used = names.map((name, index) => ({ name, ...pieces[index] }));
      const source = opening + used.map(({ name, text }) => `<${name}>${text}`).join('');
      const message =
        opening + used.map(({ value, text, blanks }) => value + text.replace(' ', blanks)).join('');
      expect(matchTemplate(source, message)).toEqual(
        Object.fromEntries(used.map(({ name, value }) => [name, value])),
      );
    }),
    fuzz(),
  );
});

it('refuses any text with a reason, or captures only what the message holds', () => {
  const scrap = fc.oneof(
    word,
    mark,
    blanks,
    fc.constantFrom('<', '>', '\\', '\n', '<_>', '<userId>', '<result>'),
  );
  const text = fc.array(scrap).map((scraps) => scraps.join(''));
  fc.assert(
    fc.property(text, text, (source, message) => {
      const fault = recordTemplateFault(source);
      if (fault) return expect(fault).toMatch(/^(is|has|needs) /);
      for (const value of Object.values(matchTemplate(source, message) ?? {}))
        expect(message).toContain(value);
    }),
    fuzz(),
  );
});
