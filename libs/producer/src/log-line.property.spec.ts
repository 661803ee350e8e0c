import fc from 'fast-check';
import { fuzz } from '../../../test/support/fuzz.js';
import { formatLine } from './log-line.js';
import { pinoEntry } from './loggers/pino-stream.js';

const runs = fuzz(300);
const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withNullPrototype: true,
  withTypedArray: true,
});

it('makes one line of JSON from any message and metadata', () => {
  const holds = (message, metadata) => {
    const line = formatLine({ level: 'info', message, metadata }, 'pod-1');
    expect(line).not.toContain('\n');
    expect(JSON.parse(line)).toMatchObject({ level: 'info', message: expect.any(String) });
  };
  fc.assert(fc.property(anything, anything, holds), runs);
});

it("keeps the digits of any integer in pino's line, and any text beside it", () => {
  const holds = (number, text) => {
    const { message, metadata } = pinoEntry(
      `{"level":30,"msg":${JSON.stringify(text)},"ids":[${number},1.5]}`,
    );
    expect([message, metadata.ids.map(String)]).toEqual([text, [String(number), '1.5']]);
  };
  const text = fc.string({ unit: fc.constantFrom('"', '\\', ':', ',', '12345678901234567', '}', '文') });
  fc.assert(fc.property(fc.bigInt({ min: -(10n ** 20n), max: 10n ** 20n }), text, holds), runs);
});
