import { COMMAND_SOURCE, iso, type Command, type HttpCommandRequest, type WireCommand } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { CatalogEntry } from '../ports.js';

export function wireCommand(command: Command): WireCommand {
  const { commandId, createdAt, apiName, args, argsText, extraArgs } = command;
  const header = { commandId, timestamp: iso(createdAt), source: COMMAND_SOURCE } as const;
  return { ...header, apiName, args, argsText, ...(extraArgs && { extraArgs }) };
}

/** The command object as text, with the numbers of `extraArgs` as they were written. */
function wireText(command: Command): string {
  if (command.extraArgsJson === undefined) return JSON.stringify(wireCommand(command));
  const others = JSON.stringify({ ...wireCommand(command), extraArgs: undefined });
  return `${others.slice(0, -1)},"extraArgs":${command.extraArgsJson}}`;
}

/** What a command sends beside its `wireCommand`. A digest of the command covers it. */
export function addedContent({ extraArgsJson, http }: Command): unknown[] {
  return [extraArgsJson, http].filter((content) => content !== undefined);
}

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
