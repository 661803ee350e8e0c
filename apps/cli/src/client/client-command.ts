import { parseDuration, parseInstant } from '@bls/domain';
import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { DEFAULT_URL, type Connection } from './console-client.js';
import { expandShortNames } from './short-names.js';

export interface ClientOptions extends Connection {
  json?: true;
}

/** A command that talks to a running console, with the flags that all such commands share. */
export function clientCommand(name: string, description: string) {
  return new Command(name)
    .description(description)
    .optionsGroup('Options of every client command:')
    .option('--url <address>', `the console, or its sign-in link (default: $BLS_URL, else ${DEFAULT_URL})`)
    .option('--token <token>', 'your token (default: $BLS_TOKEN)')
    .option('--timeout <duration>', 'how long to wait for each answer', duration)
    .option('--json', 'print JSON, for scripts')
    .optionsGroup('Options:')
    .hook('preAction', (own, running) => (own === running ? expandShortNames(own) : undefined));
}

export const SINCE = ['--since <when>', 'a duration ago such as 15m, or a time', moment] as const;
export const UNTIL = ['--until <when>', 'the latest time, written like --since', moment] as const;
export const PROJECT = ['-p, --project <name>', 'only this project; may repeat', repeated] as const;

function duration(written: string): number {
  const length = parseDuration(written);
  if (!length || length >= 2 ** 31) throw new InvalidArgumentError('Write a duration such as 30s or 5m.');
  return length;
}

/** A duration ago, or a time; one that names no zone is local, as the times that we print are. */
export function moment(written: string): string {
  const ago = parseDuration(written);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const instant = ago === null ? parseInstant(written, zone) : Math.max(Date.now() - ago, 0);
  if (instant === null)
    throw new InvalidArgumentError('Write a duration such as 15m, or a time with the year first.');
  return new Date(instant).toISOString();
}

export function count(min: number, max: number): (written: string) => number {
  return (written) => {
    const value = /^\d+$/.test(written.trim()) ? Number(written) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Write a whole number from ${min} to ${max}.`);
  };
}

export function repeated(written: string, earlier: string[] = []): string[] {
  return [...earlier, written];
}

/** Repeated or comma-separated. */
export function listed(written: string, earlier: string[] = []): string[] {
  return [...earlier, ...written.split(',').map((part) => part.trim())];
}

/** Repeated or comma-separated, in any letter case. */
export function someOf<T extends string>(choices: readonly T[]): (written: string, earlier?: T[]) => T[] {
  return (written, earlier = []) => [...earlier, ...written.split(',').map(oneOf(choices))];
}

export function oneOf<T extends string>(choices: readonly T[]): (written: string) => T {
  return (written) => {
    const choice = choices.find((one) => one === written.trim().toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return choice;
  };
}
