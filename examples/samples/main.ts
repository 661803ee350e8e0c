// Starts the sample projects, one process for each instance, and stops them with itself.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Assignment, Role } from './assignment.js';
import { startCheckout } from './checkout.js';
import { startDatabase } from './database.js';

if (!process.env.REDIS_URL) {
  console.error('Set REDIS_URL to the Redis that the sample projects should report to.');
  process.exit(1);
}

const stopCheckout = startCheckout(process.env.REDIS_URL);
const stopDatabase = startDatabase(process.env.REDIS_URL);
const children: ChildProcess[] = [];
for (const signal of ['SIGTERM', 'SIGINT']) {
  process.once(signal, () => {
    stopCheckout();
    stopDatabase();
    children.forEach((child) => child.kill());
  });
}

/** Resolves to the instances' addresses once they all listen. */
function start(role: Role, replicas: number, upstreams: Assignment['upstreams'] = {}): Promise<string[]> {
  const addresses = Array.from({ length: replicas }, async (_, index) => {
    const assignment: Assignment = { role, instanceId: `${role}-${index + 1}`, upstreams };
    const child = fork(new URL('./instance.js', import.meta.url), [JSON.stringify(assignment)], {
      execArgv: ['--max-semi-space-size=1'],
    });
    children.push(child);
    const [address] = (await once(child, 'message')) as [string];
    return address;
  });
  return Promise.all(addresses);
}

void Promise.all([start('users', 1), start('orders', 3)]).then(async ([users, orders]) => {
  if (!children.some(({ killed }) => killed)) await start('storefront', 2, { users, orders });
});
