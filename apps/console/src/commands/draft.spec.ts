import { commandLine } from '@bls/protocol';
import { draftOf, givenArgs, isJsonObject } from './draft.js';

it('splits a typed line at the first space, and leaves the quotes to the commander', () => {
  const draft = draftOf('shop', '  /api/reload\tconfig "a  b" ');
  expect(draft).toEqual({ projectName: 'shop', apiName: '/api/reload', argsText: 'config "a  b"' });
  expect(commandLine(draft)).toBe('/api/reload config "a  b"');
  expect(draftOf('shop', ' ').apiName).toBe('');
});

it('leaves out empty arguments at the end, and keeps the position of the others', () => {
  expect([givenArgs(['', 'b', '', '']), givenArgs([''])]).toEqual([['', 'b'], []]);
});

it('takes only a JSON object as extra arguments', () => {
  expect(['{"a":1}', '[1]', 'null', '1', '{a:1}'].filter(isJsonObject)).toEqual(['{"a":1}']);
});
