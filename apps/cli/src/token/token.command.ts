import { parseDuration, parseInstant } from '@bls/domain';
import { ROLES } from '@bls/protocol';
import { Command, InvalidArgumentError } from 'commander';

interface TokenOptions {
  role?: string[];
  project?: string[];
  expires?: string;
  json?: true;
}

export function tokenCommand(): Command {
  return new Command('token')
    .description('make a named token, and its entry for the config file')
    .argument('<name>', 'who or what will use it; this name appears in the audit trail')
    .option('--role <role>', `${ROLES.join(', ')}; may repeat (default: viewer)`, addRoles)
    .option('--project <pattern...>', 'projects that it covers; * stands for any text (default: all)')
    .option('--expires <when>', 'a duration such as 90d, or a date such as 2027-06-30', expiry)
    .option('--json', 'print the token and its entry as JSON')
    .action(makeToken);
}

function addRoles(written: string, earlier: string[] = []): string[] {
  return [...earlier, ...written.split(',').map((role) => role.trim())];
}

function expiry(written: string): string {
  const length = parseDuration(written);
  if (length !== null) return new Date(Date.now() + length).toISOString();
  if (parseInstant(written) === null)
    throw new InvalidArgumentError('Write 90d, or a date with the year first.');
  return written;
}

async function makeToken(
  name: string,
  { role: roles = ['viewer'], project = ['*'], expires, json }: TokenOptions,
): Promise<void> {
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
}
