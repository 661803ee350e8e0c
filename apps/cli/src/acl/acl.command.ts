import { createHash, randomBytes } from 'node:crypto';
import { producerAclRules, projectNameFault } from '@bls/domain';
import { inert } from '@bls/protocol';
import { Command } from '@commander-js/extra-typings';
import { print, printJson, remark } from '../terminal/index.js';

export const aclCommand = new Command('acl')
  .description("print the Redis command that makes a push-only user for a project's producer")
  .argument('<project>', 'its exact name')
  .option('--json', 'print the user, the password and the rules as JSON');

aclCommand.action(async (project, { json }, command) => {
  const fault = projectNameFault(project);
  if (fault) command.error(`The project name ${fault}.`);
  const plainName = /^[\w.-]+$/.test(project)
    ? project
    : createHash('sha256').update(project).digest('hex').slice(0, 12);
  const [user, password] = [`bls-producer-${plainName}`, randomBytes(24).toString('base64url')];
  const rules = producerAclRules(project, password);
  if (json) return printJson({ user, password, rules });

  remark(`User:     ${user}\nPassword: ${password}\nGive this to redis-cli, on every node:\n`);
  await print(inert(['ACL', 'SETUSER', user, ...rules].map(forRedisCli).join(' ')));
});

function forRedisCli(word: string): string {
  return /[\s"'\\]/.test(word) ? `"${word.replace(/["\\]/g, '\\$&')}"` : word;
}
