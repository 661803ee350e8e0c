import { withoutSecrets } from './echoed-secrets.js';

const shown = (text, header) => withoutSecrets({ kind: 'answered', text, ending: 'whole' }, [header]).text;

it.each([
  ['{"a":"Basic b3BzOmh1bnRlcjI\\u003d","b":"\\u003d 好"}', '{"a":"[secret]","b":"\\u003d 好"}'],
  ['auth=Basic+b3BzOmh1bnRlcjI%3D&x=1', 'auth=[secret]&x=1'],
  ['wrong password hunter2 for ops', 'wrong password [secret] for ops'],
])('hides the secret in %s, and changes nothing else', (reply, expected) => {
  expect(shown(reply, 'Basic b3BzOmh1bnRlcjI=')).toBe(expected);
});

it('hides a secret that itself looks escaped', () => {
  expect(shown('"a%41\\\\b\\u003d"', 'a%41\\b=')).toBe('"[secret]"');
});
