import { parseDuration, parseInstant } from '@bls/domain';
import { ROLES } from '@bls/protocol';
import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { listed } from '../client/index.js';

export const tokenCommand = new Command('token')
  .description('make a named token, and its entry for the config file')
  .argument('<name>', 'who or what will use it; this name appears in the audit trail')
  .option('--role <role>', `${ROLES.join(', ')}; may repeat (default: viewer)`, listed)
  .option('--project <pattern...>', 'projects that it covers; * stands for any text (default: all)')
  .option('--expires <when>', 'a duration such as 90d, or a date such as 2027-06-30', expiry)
  .option('--json', 'print the token and its entry as JSON');

function expiry(written: string): string {
  const length = parseDuration(written);
  if (length !== null) return new Date(Date.now() + length).toISOString();
  if (parseInstant(written) === null)
    throw new InvalidArgumentError('Write 90d, or a date with the year first.');
  return written;
}

tokenCommand.action(async (name, { role: roles = ['viewer'], project = ['*'], expires, json }) => {
  const [{ hashToken, newToken, parseConfig }, { stringify }] = await Promise.all([
    import('@bls/service-kit'),
    import('yaml'),
  ]);
  const token = newToken();
  const role = roles.length === 1 ? roles[0] : roles;
  const entry = { name, role, projects: project, expires, hash: hashToken(token) };
  const snippet = stringify({ tokens: [entry] });
  const [accepted] = parseConfig(snippet, 'the new entry').config.tokens;
  if ((accepted?.expires ?? Infinity) <= Date.now()) throw new Error(`--expires ${expires} is in the past.`);

  if (json) console.log(JSON.stringify({ token, entry }));
  else console.log(`Token (shown only now): ${token}\n\nAdd this to the config file:\n\n${snippet}`);
});
