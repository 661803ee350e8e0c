import type { WireCommand } from '@bls/protocol';
import { stringify } from 'safe-stable-stringify';
import { describe } from '../faults.js';
import { signatureFault, type Headers } from './signature.js';

const REMEMBERED_COMMANDS = 1000;

export type Command = WireCommand;

/** What it returns goes back to the console as `result`. If it throws, the command has failed. */
export type Action = (command: Command) => unknown;

export interface CommandOptions {
  /** The project's signing secret; several while it is being rotated. */
  secret?: string | (string | undefined)[];
  /** Without a secret every command is refused, unless this is set. */
  allowUnsigned?: boolean;
}

export interface CommandRequest {
  /** With names in lower case, as Node gives them. */
  headers: Headers;
  /** Exactly as it arrived, since the signature covers its bytes. */
  body: Uint8Array | string;
}

export interface CommandAnswer {
  status: number;
  /** JSON text. */
  body: string;
}

/** Checks a command and runs it once. A repeat gets the first answer, also while that is still to come. */
export function commandReceiver(
  actions: Map<string, Action>,
  { secret, allowUnsigned }: CommandOptions,
): (request: CommandRequest) => Promise<CommandAnswer> {
  const secrets = [secret].flat().filter((one): one is string => Boolean(one));
  const answers = new Map<string, Promise<CommandAnswer>>();

  return async ({ headers, body }) => {
    if (secrets.length === 0 && !allowUnsigned)
      return refuse(500, 'This instance has no signing secret: give it one, or set allowUnsigned.');
    const fault = secrets.length > 0 ? signatureFault(secrets, headers, body) : null;
    if (fault) return refuse(401, fault);

    const command = parseCommand(body);
    if (!command) return refuse(400, 'The body must be a JSON object with commandId and apiName.');
    // By the signed name rather than the URL, so that a request cannot be turned to another action.
    const action = actions.get(command.apiName.replace(/\?.*/s, ''));
    if (!action) return refuse(404, `There is no such command. Try: ${[...actions.keys()].join(', ')}.`);

    const answer = answers.get(command.commandId) ?? run(action, command);
    answers.set(command.commandId, answer);
    const [oldest = ''] = answers.keys();
    if (answers.size > REMEMBERED_COMMANDS) answers.delete(oldest);
    return answer;
  };
}

export function refuse(status: number, error: string): CommandAnswer {
  return { status, body: JSON.stringify({ success: false, error }) };
}

function parseCommand(body: Uint8Array | string): Command | null {
  try {
    const given = JSON.parse(Buffer.from(body).toString()) as Command;
    if (typeof given.commandId !== 'string' || typeof given.apiName !== 'string') return null;
    return { ...given, args: given.args ?? [], argsText: given.argsText ?? '' };
  } catch {
    return null;
  }
}

async function run(action: Action, command: Command): Promise<CommandAnswer> {
  try {
    return { status: 200, body: stringify({ success: true, result: await action(command) }) ?? '' };
  } catch (error) {
    return refuse(500, describe(error));
  }
}
