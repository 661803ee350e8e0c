import { defineSuite } from '../harness/index.js';
import { measureIdle, measureLongLines } from './edges.js';
import { measureRecords } from './records.js';

export const suite = defineSuite({
  about: 'long lines, idle projects and operation records',
  sizes: {
    idleProjects: { full: 1000, about: 'projects that log nothing' },
    users: { full: 1_000_000, about: 'users with records' },
  },
  async run({ lab, report, sizes }) {
    report.table('Long lines, idle projects and records');
    await lab.part((part) => measureLongLines(part, report));
    await lab.part((part) => measureIdle(part, report, sizes.idleProjects));
    await lab.part((part) => measureRecords(part, report, sizes.users));
  },
});
