import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { parseFields } from '../formats/lenient-json.js';
import { LineMapper } from '../line-mapper.js';
import { PLAIN_LINES } from '../line-settings.js';
import { parseShipped } from './json-envelope.js';

const map = (fields) => new LineMapper(PLAIN_LINES).map(Buffer.from(JSON.stringify(fields)));

it("gives the lines of a pod the same frozen fields, unless a line's own field hides one", () => {
  const kubernetes = { pod_name: 'desk-1', labels: { app: 'desk' } };
  for (const envelope of [{ kubernetes }, { shippedFrom: 'a', resource: { 'k8s.pod.name': 'desk-1' } }]) {
    const [first, second, third] = ['a=1', 'b=2', 'pod=other'].map((log) => map({ log, ...envelope }));
    expect(second.shared).toBe(first.shared);
    expect(Object.values(first.shared).every(Object.isFrozen)).toBe(true);
    expect(second.metadata).toEqual({ b: '2', pod: 'desk-1', ...first.shared });
    expect(third).toMatchObject({ shared: undefined, metadata: { pod: 'other' } });
  }
});

it('parses any object as it is parsed with no known objects', () => {
  const key = fc.constantFrom('kubernetes', 'host', 'metadata', 'log', 'a');
  const leaf = fc.constantFrom('stdout', '{"a":1}', 7, { a: 1 }, { a: 12 }, { a: 1, b: '}' });
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(
      key,
      fc.oneof({ maxDepth: 3 }, leaf, tie('object'), fc.array(leaf, { maxLength: 2 })),
    ),
  }));
  const holds = (objects) => {
    for (const text of objects.map((fields) => JSON.stringify({ stream: 'stdout', ...fields })))
      expect(JSON.stringify(parseShipped(text))).toBe(JSON.stringify(parseFields(text)));
  };
  fc.assert(fc.property(fc.array(object), holds), fuzz(300));
});
