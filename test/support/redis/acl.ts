import { readFileSync } from 'node:fs';

export const ACL_FILE = 'deploy/redis/users.acl';

/** The shipped user for a process that runs all three services. */
export const EVERY_SERVICE = 'bls-all';

/** The shipped users have no password, so nobody can log in until they get one. */
export async function enableUsers(client, password) {
  for (const [, name] of readFileSync(ACL_FILE, 'utf8').matchAll(/^user (\S+)/gm))
    await client.acl('SETUSER', name, `>${password}`);
}

/** On a Redis that has the shipped users, a service runs as its own. */
export function asOwnUser(service, env) {
  return env.REDIS_USERNAME === EVERY_SERVICE ? { ...env, REDIS_USERNAME: `bls-${service}` } : env;
}
