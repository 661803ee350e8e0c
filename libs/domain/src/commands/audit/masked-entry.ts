import { Buffer } from 'node:buffer';
import { MASK, type AuditEntry, type CatalogArgument, type Command } from '@bls/protocol';
import { credentialMasks, withoutCredentials } from '../../logs/index.js';
import { mapTexts } from '../../text/index.js';
import { joinArguments } from '../catalog/argument-text.js';
import { findEntry } from '../catalog/catalog.js';
import type { CommandRulesOf } from '../ports.js';

/** A shorter value also occurs by chance, so it is not looked for in other texts. */
const MIN_REPEATED_LENGTH = 4;
/** Bounds the work on a command with very many arguments. */
const MAX_SEARCHED_ARGUMENTS = 100;

/** An entry without credentials. It is only for showing: never store or send it. */
export function maskedEntry<Entry extends AuditEntry>(entry: Entry, rulesOf: CommandRulesOf): Entry {
  if (entry.kind !== 'command') return entry;
  const command: Command = entry;
  const { apiName, argsText, extraArgs, extraArgsJson, http, results, refusal } = command;
  const args = maskedArguments(command, findEntry(apiName, rulesOf(command.projectName))?.args ?? []);
  const hidden = command.args.filter((arg, at) => arg !== args[at]);
  const repeats = hidden
    .filter((arg) => arg.length >= MIN_REPEATED_LENGTH)
    .slice(0, MAX_SEARCHED_ARGUMENTS)
    .flatMap((arg) => [
      arg,
      JSON.stringify(arg).slice(1, -1),
      encodeURIComponent(Buffer.from(arg).toString()),
    ]);
  const mask = (text: string) =>
    credentialMasks.mask(repeats.reduce((rest, repeat) => rest.replaceAll(repeat, MASK), text));
  const maskValue = <Value>(value: Value) =>
    withoutCredentials(repeats.length > 0 ? (mapTexts(value, mask) as Value) : value);
  return {
    ...entry,
    apiName: credentialMasks.mask(apiName),
    args,
    argsText: hidden.length > 0 ? joinArguments(args) : mask(argsText),
    extraArgs: maskValue(extraArgs),
    extraArgsJson: extraArgsJson && mask(extraArgsJson),
    http: http && {
      ...http,
      path: mask(http.path),
      headers: maskValue(http.headers),
      body: http.body && mask(http.body),
    },
    results: results.map((result) => ({
      ...result,
      body: maskValue(result.body),
      message: result.message && mask(result.message),
    })),
    refusal: refusal && { ...refusal, message: mask(refusal.message) },
  };
}

/** An argument is named by the catalog, by the word before it, by its own `name=`, or by its place in the request. */
function maskedArguments({ args, argsText, http }: Command, listed: readonly CatalogArgument[]): string[] {
  const places = [argsText, http?.path ?? '', http?.body ?? '', JSON.stringify(http?.headers ?? {})]
    .map((text) => ({ text, masked: credentialMasks.mask(text) }))
    .filter(({ text, masked }) => text !== masked);
  return args.map((arg, at) => {
    const names = [(listed[at] ?? listed.at(-1))?.name, /^([\w.-]+):?$/.exec(args[at - 1] ?? '')?.[1]];
    if (names.some((name) => credentialMasks.masksField(name ?? '', arg))) return MASK;
    const [, name = '', value] = /^([\w.-]+)=([^]*)/.exec(arg) ?? [];
    if (credentialMasks.masksField(name, value)) return `${name}=${MASK}`;
    const own = credentialMasks.mask(arg);
    if (own !== arg || at >= MAX_SEARCHED_ARGUMENTS) return own;
    return places.some(({ text, masked }) => text.includes(arg) && !masked.includes(arg)) ? MASK : arg;
  });
}
