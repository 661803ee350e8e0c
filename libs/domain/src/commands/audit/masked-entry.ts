import { Buffer } from 'node:buffer';
import { MASK, type AuditEntry, type CatalogArgument, type Command, type Rollout } from '@bls/protocol';
import { isEqual } from 'es-toolkit';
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
  const { apiName, argsText, extraArgs, extraArgsJson, http, results, refusal, rollout, events } = command;
  const { args, hide, mask, maskValue } = masksOf(command, rulesOf);
  return {
    ...entry,
    apiName: credentialMasks.mask(apiName),
    args,
    argsText: isEqual(args, command.args) ? mask(argsText) : joinArguments(args),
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
    reason: command.reason && hide(command.reason),
    rollout: rollout && maskedRollout(rollout, mask),
    // A halt quotes a target. Any other reason is a person's prose, in which "token: expired" is no credential.
    events: events.map(({ reason, ...event }) => ({
      ...event,
      reason: reason && (event.type === 'halted' ? mask : hide)(reason),
    })),
  };
}

/** `hide` takes a command's own credentials out of a text. `mask` takes any other credential out as well. */
export function masksOf(command: Command, rulesOf: CommandRulesOf) {
  const { apiName, projectName, extraArgs } = command;
  const args = maskedArguments(command, findEntry(apiName, rulesOf(projectName))?.args ?? []);
  const shownExtras = new Set(textsIn(withoutCredentials(extraArgs)));
  const repeats = [
    ...command.args.flatMap((arg, at) => hiddenIn(arg, args[at])),
    ...hiddenIn(apiName),
    ...textsIn(extraArgs).flatMap((text) => (shownExtras.has(text) ? [] : [text, ...hiddenIn(text)])),
  ]
    .filter((secret) => secret.length >= MIN_REPEATED_LENGTH)
    .slice(0, MAX_SEARCHED_ARGUMENTS)
    .sort((a, b) => b.length - a.length)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(Buffer.from(secret).toString()),
    ]);
  const hide = (text: string) => repeats.reduce((rest, repeat) => rest.replaceAll(repeat, MASK), text);
  const mask = (text: string) => credentialMasks.mask(hide(text));
  const maskValue = <Value>(value: Value) =>
    withoutCredentials(repeats.length > 0 ? (mapTexts(value, mask) as Value) : value);
  return { args, hide, mask, maskValue };
}

/** The parts of a text that its masks cover, such as the value of `password=…`. A target may repeat them alone. */
function hiddenIn(text: string, masked = credentialMasks.mask(text)): string[] {
  if (masked === text) return [];
  const [start = '', ...between] = masked.split(MASK);
  let at = start.length;
  return between.map((shown, index) => {
    const end = index === between.length - 1 ? text.length - shown.length : text.indexOf(shown, at + 1);
    const hidden = text.slice(at, end);
    at = end + shown.length;
    return hidden;
  });
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The codes in `why` hold only addresses, names of instances and figures. */
function maskedRollout({ halt, batches, ...rollout }: Rollout, mask: (text: string) => string): Rollout {
  return {
    ...rollout,
    halt: halt && { ...halt, message: mask(halt.message) },
    batches: batches.map(({ newErrors, ...batch }) => ({
      ...batch,
      newErrors: newErrors && {
        ...newErrors,
        groups: newErrors.groups.map((group) => ({ ...group, template: mask(group.template) })),
      },
    })),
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
