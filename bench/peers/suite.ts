import { defineSuite } from '../harness/index.js';
import { measureConsul } from './consul.js';
import { measureLogPeers } from './log-peers.js';

export const suite = defineSuite({
  about: 'beside OpenSearch, ripgrep and Consul, where they are on PATH',
  sizes: {
    lines: { full: 1_000_000, about: 'log lines' },
    services: { full: 1000, about: 'services in Consul, and projects here' },
  },
  async run({ lab, report, sizes }) {
    await lab.part((part) => measureLogPeers(part, report, sizes.lines));
    await lab.part((part) => measureConsul(part, report, sizes.services));
  },
});
