import { defineSuite } from '../harness/index.js';
import { measureConsul } from './consul.js';

export const suite = defineSuite({
  about: 'the registry beside Consul, which must be on PATH',
  sizes: { services: { full: 1000, about: 'services in Consul, and projects here' } },
  run: ({ lab, report, sizes }) => measureConsul(lab, report, sizes.services),
});
