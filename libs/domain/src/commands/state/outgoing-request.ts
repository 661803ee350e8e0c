import type { Command, HttpCommandRequest } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { CatalogEntry } from '../ports.js';
import { wireText } from './wire-command.js';

/** The request of a command as it may be shown, without the values of secret headers. */
export function shownRequest(command: Command): HttpCommandRequest {
  const headers = { 'content-type': 'application/json' };
  return command.http ?? { method: 'POST', path: command.apiName, headers, body: wireText(command) };
}

export function isHeaderValue(text: string): boolean {
  return /^[\t -~]*$/.test(text);
}

/** Reads the secret headers of a catalog entry. Throws a refusal, without the value, when one cannot be used. */
export function secretHeaders(entry: CatalogEntry | null): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entry?.http?.headers ?? {}).flatMap(([name, secret]) => {
      if (typeof secret === 'string') return [];
      const value = secret.reveal();
      if (isHeaderValue(value)) return [[name, value]];
      const message = `The secret for the header ${name} of ${entry?.apiName} must be printable ASCII on one line.`;
      throw new Refusal('unavailable', 'bad-header-secret', message);
    }),
  );
}
