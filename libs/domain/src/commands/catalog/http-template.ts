import { SECRET_PLACEHOLDER, type CatalogArgument, type HttpCommandRequest } from '@bls/protocol';
import { invalidField } from '../../refusal/index.js';
import { mapTexts } from '../../text/index.js';
import { apiNameFault } from '../addresses/api-name.js';
import type { CatalogEntry, HttpTemplate } from '../ports.js';
import { isHeaderValue } from '../state/outgoing-request.js';

const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;
const HEADER_NAME = /^[!#$%&'*+.^_`|~\da-z-]+$/;
const SET_BY_COMMANDER =
  /^(host|content-length|transfer-encoding|connection|upgrade|expect|te|trailer|webhook-.*)$/;
const HOLDS_A_SECRET = /authorization|cookie|token|secret|password|api-?key/;

/** Each argument by name. An optional one that was left out is absent. */
type Values = ReadonlyMap<string, string | undefined>;

function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

/**
 * Fills a template with a command's arguments. An argument stays within one path segment, query value, header
 * value or JSON string. A parameter, header or body member that names an absent argument is left out.
 */
export function fillHttpTemplate(
  template: HttpTemplate,
  declared: readonly CatalogArgument[],
  args: readonly string[],
): HttpCommandRequest {
  if (args.some((arg) => /\p{Surrogate}/u.test(arg)))
    throw invalidField('args', 'An argument is not valid Unicode text.');
  const values = new Map(declared.map(({ name }, position) => [name, args[position]]));
  const body = JSON.stringify(mapTexts(template.body, (text) => fill(text, values))) as string | undefined;
  return {
    method: template.method,
    path: fillPath(template.path, values) + fillQuery(template.query, values),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...fillHeaders(template.headers, values),
    },
    body,
  };
}

function fill(text: string, values: Values, encode = (value: string, _name: string) => value) {
  if (placeholdersIn(text).some((name) => values.get(name) === undefined)) return undefined;
  return text.replace(PLACEHOLDER, (_, name: string) => encode(values.get(name) ?? '', name));
}

function fillPath(template: string, values: Values): string {
  const path = fill(template, values, (value, name) => {
    // A server that drops what follows a `;`, or a trailing `/`, would read these as an empty segment too.
    if (!/^[\s./]*(;|$)/.test(value)) return encodeURIComponent(value);
    throw invalidField('args', `${name} is part of a path, so it cannot be ${JSON.stringify(value)}.`);
  });
  const fault = apiNameFault(path ?? '');
  if (fault !== null) throw invalidField('args', `With these arguments the path ${fault}.`);
  return path ?? '';
}

function fillQuery(query: HttpTemplate['query'], values: Values): string {
  const pairs = Object.entries(query).flatMap(([name, template]) => {
    const value = fill(template, values);
    return value === undefined ? [] : `${encodeURIComponent(name)}=${encodeURIComponent(value)}`;
  });
  return pairs.length === 0 ? '' : `?${pairs.join('&')}`;
}

function fillHeaders(headers: HttpTemplate['headers'], values: Values): Record<string, string> {
  const checked = (value: string, name: string) => {
    if (isHeaderValue(value)) return value;
    throw invalidField('args', `${name} goes into a header, so it must be printable ASCII on one line.`);
  };
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, template]) => {
      const value = typeof template === 'string' ? fill(template, values, checked) : SECRET_PLACEHOLDER;
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** What is wrong with the `http` of a catalog entry, each as a sentence for the config file's author. */
export function httpTemplateFaults({ http, args, extraArgs }: CatalogEntry): string[] {
  if (!http) return [];
  const declared = new Map(args.map((argument) => [argument.name, argument]));
  const headerTexts = Object.values(http.headers).filter((value) => typeof value === 'string');
  const texts = [http.path, ...Object.values(http.query), ...headerTexts];
  const keys = Object.keys(http.query);
  JSON.stringify(http.body, (key, value: unknown) => {
    keys.push(key);
    if (typeof value === 'string') texts.push(value);
    return value;
  });
  const used = new Set(texts.flatMap(placeholdersIn));
  return [
    pathFault(http.path),
    ...[...used].map((name) => !declared.has(name) && `{{${name}}} is not one of this command's args`),
    ...args.map(
      ({ name }) => !used.has(name) && `the argument ${name} is not used: write {{${name}}} where it goes`,
    ),
    ...placeholdersIn(http.path).map(
      (name) =>
        declared.get(name)?.required === false && `{{${name}}} is in the path, so it must be required`,
    ),
    ...Object.entries(http.headers).map(([name, value]) => headerFault(name, value)),
    // YAML reads an unquoted {{name}} as a map whose key is the map { name }.
    keys.some((key) => /^\{.*\}$/.test(key) || key.includes('{{')) &&
      "an argument can only be a value, in quotes: '{{name}}'",
    declared.size < args.length && 'two arguments have the same name',
    args.some(({ repeats }) => repeats) && 'an argument cannot repeat in a command with http',
    extraArgs.length > 0 && 'a command with http takes no extraArgs',
    http.method === 'GET' && http.body !== undefined && 'a GET has no body',
  ].filter((fault) => typeof fault === 'string');
}

function pathFault(path: string): string | false {
  const example = path.replace(PLACEHOLDER, 'x');
  if (!path.startsWith('/')) return 'path must start with /';
  if (example.includes('?')) return 'path must not hold a ?: put the parameters in query';
  if (/[{}]/.test(example)) return 'path has a stray brace: an argument is written {{name}}';
  if (/%[\da-f]?\{\{/i.test(path)) return 'path has an unfinished % escape before an argument';
  const fault = apiNameFault(example);
  return fault !== null && `path ${fault}`;
}

function headerFault(name: string, value: unknown): string | false {
  if (!HEADER_NAME.test(name)) return `${JSON.stringify(name)} is not a header name`;
  if (SET_BY_COMMANDER.test(name)) return `the header ${name} cannot be set here`;
  if (typeof value !== 'string') return false;
  if (HOLDS_A_SECRET.test(name))
    return `the header ${name} would show in previews and the audit trail: give it as { env: NAME } or { file: /path }`;
  return (
    !isHeaderValue(value.replace(PLACEHOLDER, '')) && `the header ${name} must be printable ASCII on one line`
  );
}
