import type { CatalogArgument, CatalogCommand, Command, CommandCatalog, Project } from '@bls/protocol';
import { isEqual } from 'es-toolkit';
import { holdsRole, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { canonicalJson } from '../../text/index.js';
import { routeOf } from '../addresses/api-name.js';
import type { CatalogEntry, CommandRules } from '../ports.js';
import { splitArguments } from './argument-text.js';
import { fillHttpTemplate } from './http-template.js';

type Asked = Pick<Command, 'projectName' | 'apiName' | 'args' | 'argsText' | 'extraArgs'>;

export function commandCatalog(caller: Caller, projectName: string, rules: CommandRules): CommandCatalog {
  return {
    projectName,
    commands: rules.catalog.map((entry) => ({
      ...entry,
      http: entry.http && { method: entry.http.method, path: entry.http.path },
      allowed: holdsRole(caller, entry.role, projectName),
    })),
    catalogOnly: isCatalogOnly(rules),
    signed: rules.signingSecrets.length > 0,
  };
}

/**
 * The catalog's entry for a command that the caller may send, or null for a free-form one. Another spelling
 * of a listed path finds the same entry, so it cannot get around a role or an approval.
 */
export function checkCatalog(caller: Caller, asked: Asked, rules: CommandRules): CatalogEntry | null {
  const { projectName, apiName } = asked;
  const entry = findEntry(apiName, rules);
  if (!entry) {
    if (!isCatalogOnly(rules)) return null;
    const listed = rules.catalog.map((command) => command.apiName).join(', ') || 'it is empty';
    const message = `${projectName} takes only the commands of its catalog (${listed}), and ${apiName} is not one.`;
    throw new Refusal('forbidden', 'not-in-catalog', message, { field: 'apiName' });
  }
  if (!holdsRole(caller, entry.role, projectName)) {
    const message = `${entry.apiName} needs the ${entry.role} role for ${projectName}, which ${caller.name} lacks.`;
    throw new Refusal('forbidden', 'missing-role', message);
  }
  if (apiName !== entry.apiName && apiName.includes('?'))
    throw invalidField('apiName', `The catalog lists this command as ${entry.apiName}. Write it that way.`);
  checkArguments(entry, asked);
  return entry;
}

export function httpRequestOf(entry: CatalogEntry | null, args: readonly string[]) {
  return entry?.http && fillHttpTemplate(entry.http, entry.args, args);
}

/** The catalog's entry for a stored command. Throws when it would now make another request than the stored one. */
export function requireSameRequest(command: Command, rules: CommandRules): CatalogEntry | null {
  const entry = findEntry(command.apiName, rules);
  if (canonicalJson([httpRequestOf(entry, command.args)]) === canonicalJson([command.http])) return entry;
  const message = `The catalog's entry for ${command.apiName} has changed since ${command.commandId} was asked for. Ask for it again.`;
  throw new Refusal('conflict', 'catalog-changed', message);
}

export function findEntry(apiName: string, { catalog }: CommandRules): CatalogEntry | null {
  const route = routeOf(apiName);
  return catalog.find((listed) => routeOf(listed.apiName) === route) ?? null;
}

/** An application that was only discovered expects no free-form command either. */
export function withPodRules(rules: CommandRules, project: Project | null): CommandRules {
  return project?.kubernetes ? { ...rules, catalogOnly: rules.catalogOnly ?? true } : rules;
}

/** An application that is called on its own API expects no free-form command, which could reach any of its routes. */
function isCatalogOnly({ catalog, catalogOnly }: CommandRules): boolean {
  return catalogOnly ?? catalog.some(({ http }) => http !== undefined);
}

function checkArguments(entry: CatalogCommand, { args, argsText, extraArgs = {} }: Asked): void {
  const refuse = (field: string, fault: string) => invalidField(field, `${fault} Usage: ${usageOf(entry)}`);
  if (!isEqual(splitArguments(argsText), args))
    throw refuse('argsText', 'args and argsText differ. Give only one of them.');

  const missing = entry.args.slice(args.length).find(({ required }) => required);
  if (missing) throw refuse('args', `The argument ${missing.name} is missing.`);
  const last = entry.args.at(-1);
  for (const [position, value] of args.entries()) {
    const argument = entry.args[position] ?? (last?.repeats ? last : undefined);
    if (!argument) throw refuse('args', `${JSON.stringify(value)} is one argument too many.`);
    const wanted = unmetRule(argument, value);
    if (wanted) throw refuse('args', `${argument.name} must ${wanted}, and it is ${JSON.stringify(value)}.`);
  }

  const unlisted = Object.keys(extraArgs).find((key) => !entry.extraArgs.includes(key));
  if (unlisted !== undefined) {
    const listed = entry.extraArgs.join(', ') || 'none';
    throw invalidField('extraArgs', `${entry.apiName} takes no extraArgs.${unlisted}. It takes: ${listed}.`);
  }
}

function unmetRule({ choices, pattern }: CatalogArgument, value: string): string | null {
  if (choices && !choices.includes(value)) return `be one of ${choices.join(', ')}`;
  return pattern !== undefined && !new RegExp(`^(?:${pattern})$`, 'u').test(value)
    ? `match ${pattern}`
    : null;
}

function usageOf({ apiName, args }: CatalogCommand): string {
  const shown = args.map(
    ({ name, required, repeats }) => (required ? `<${name}>` : `[${name}]`) + (repeats ? '…' : ''),
  );
  return [apiName, ...shown].join(' ');
}
