import { defineSuite } from '../harness/index.js';
import { measureFreshness } from './freshness.js';
import { measureColdStart, measureListing } from './listing.js';

export const suite = defineSuite({
  about: 'the project list against reading the whole heartbeat list; freshness; a long backlog',
  sizes: {
    projects: { full: 1000, about: 'projects' },
    instances: { full: 10_000, about: 'instances that beat every 5 s' },
    backlog: { full: 1_000_000, about: 'entries on the list at start-up' },
  },
  async run({ lab, report, sizes: { projects, instances, backlog } }) {
    report.table('Registry', '`LRANGE 0 -1` and dedupe');
    await lab.part((part) => measureListing(part, report, projects));
    await lab.part((part) => measureFreshness(part, report, instances, projects));
    await lab.part((part) => measureColdStart(part, report, backlog, projects));
  },
});
