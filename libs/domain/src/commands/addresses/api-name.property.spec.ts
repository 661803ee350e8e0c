import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { apiNameFault, commandUrl } from './api-name.js';

it.each([
  ['http://pod:8080', '/api/reload', 'http://pod:8080/api/reload'],
  ['http://pod:8080/', 'api/reload', 'http://pod:8080/api/reload'],
  ['https://pod/v1/', '/reload?now=1', 'https://pod/v1/reload?now=1'],
])('joins %s and %s', (base, apiName, url) => {
  expect(commandUrl(base, apiName).href).toBe(url);
});

it('keeps every name that it accepts under the base URL', () => {
  const unit = fc.constantFrom(...'/\\.@:?#;a \t', '..', '%2e', '%2F', '%25', '//', 'http:');
  const holds = (apiName) => {
    fc.pre(apiNameFault(apiName) === null);
    const { origin, pathname } = commandUrl('http://pod/base', apiName);
    expect([origin, pathname.startsWith('/base/')]).toEqual(['http://pod', true]);
    expect(pathname.replace(/%2e/gi, '.').split(/\/|%2f/i)).not.toContain('..');
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 6 }), holds), fuzz());
});
