// Addresses here are only text: nothing is looked up or connected to.
import { addressFault, hostFault, parseHostRules } from './address-policy.js';

const policy = (...lists) =>
  lists.map((text, at) => ({ setting: ['GLOBAL', 'OWN'][at], rules: parseHostRules(text) }));

it.each([
  ['10.0.0.0/8', '10.0.3.7', '10.0.3.7'],
  ['10.0.0.0/8', 'orders', '::ffff:10.0.3.7'],
  ['fd00::/8', 'orders', 'fd00::1'],
  ['*.SVC.cluster.local', 'orders.shop.svc.cluster.local.', '10.0.3.7'],
  ['other; localhost', 'localhost', '127.0.0.1'],
])('%s admits %s at %s', (allowed, host, address) => {
  expect(addressFault(policy(allowed), host, address)).toBeNull();
});

it.each([
  ['', 'orders', '10.0.3.7'],
  ['10.0.0.0/8', 'orders', '11.0.0.1'],
  ['*.svc', 'evilsvc', '10.0.3.7'],
  ['*.svc', 'a.svc.example', '10.0.3.7'],
  ['*.svc', 'a.svc', '127.0.0.1'],
])('"%s" refuses %s at %s, and names the setting', (allowed, host, address) => {
  expect(addressFault(policy(allowed), host, address)).toContain('is not allowed by GLOBAL');
});

it.each(['169.254.0.1', '::ffff:169.254.0.1', '64:ff9b::a9fe:1', 'fe80::1', '0.0.0.0', '::', '224.0.0.1'])(
  'never admits %s, by name or by range',
  (address) => {
    expect(addressFault(policy('orders, 0.0.0.0/0, ::/0'), 'orders', address)).toContain(
      'No command goes there',
    );
  },
);

it("needs the project's own list too", () => {
  expect(addressFault(policy('10.0.0.0/8', '10.1.0.0/16'), 'a', '10.2.0.1')).toContain('OWN');
  expect(addressFault(policy('10.0.0.0/8', '0.0.0.0/0'), 'a', '11.2.0.1')).toContain('GLOBAL');
});

it('does not even look up a name that no rule could admit', () => {
  expect(hostFault(policy('*.svc'), 'example.test')).toContain('GLOBAL');
  expect(hostFault(policy('10.0.0.0/8'), 'example.test')).toBeNull();
});

it.each(['*', 'http://orders', 'orders:8080', '10.1', '10.0.0.0/33'])('takes %s for no rule', (text) => {
  expect(parseHostRules(text)).toBeNull();
});
