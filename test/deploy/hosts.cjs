// Loaded into a stand-in container, where it does the work of /etc/hosts. TEST_HOSTS maps names to addresses.
const dns = require('node:dns');

const hosts = new Map(Object.entries(JSON.parse(process.env.TEST_HOSTS)));
for (const api of [dns, dns.promises]) {
  const { lookup } = api;
  api.lookup = (name, ...rest) => lookup(hosts.get(name) ?? name, ...rest);
}
require('node:module').syncBuiltinESMExports();
