import { addMasks, matchesWildcard, messageOf, type InvalidConfig } from '@bls/domain';
import type { ConfigFault } from '@bls/protocol';
import { attempt } from 'es-toolkit';
import { isMap, isNode, isScalar, Lexer, LineCounter, parseDocument, type Document } from 'yaml';
import { z } from 'zod';
import { SettingsError } from '../settings/read-settings.js';
import { accessSection } from './access-section.js';
import { commanderProjectFields } from './commander-section.js';
import { text } from './fields.js';
import { logsProjectFields } from './logs-section.js';
import { searches } from './queries-section.js';
import { registryProjectFields, registrySection } from './registry-section.js';

const MAX_CONFIG_BYTES = 1024 * 1024;

const projectFields = z
  .strictObject({ ...registryProjectFields, ...logsProjectFields, ...commanderProjectFields })
  .partial();

const projectEntry = projectFields
  .extend({ name: text.optional(), match: text.optional() })
  .refine(({ name, match }) => (name === undefined) !== (match === undefined), 'needs either name or match');

const configSchema = z.strictObject({
  ...accessSection,
  ...registrySection,
  searches,
  projects: z.array(projectEntry).default([]),
});

export type Config = z.output<typeof configSchema>;
export type ProjectConfig = z.output<typeof projectFields>;

type Fault = ConfigFault & { message: string };

export class ConfigError extends SettingsError {
  readonly faults: ConfigFault[];

  constructor(fileName: string, faults: Fault[]) {
    super(faults.map(({ line, message }) => `${fileName}:${line}: ${message}`).join('\n'));
    this.faults = faults.map(({ line, path, code }) => ({ line, path, code }));
  }
}

/** Reads the config file's text, and gives it also as `written`. Every fault is reported with its line and its path. */
export function parseConfig(source: string, fileName: string): { config: Config; written: unknown } {
  if (Buffer.byteLength(source) > MAX_CONFIG_BYTES)
    throw new SettingsError(`${fileName} is larger than 1MB.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, merge: true, prettyErrors: false });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line || 1;
  const misread = document.errors.map(({ pos, message }): Fault => ({
    line: lineAt(pos[0]),
    path: '',
    code: 'syntax',
    message,
  }));
  if (misread.length > 0) throw new ConfigError(fileName, misread);

  const written = plainValue(document, fileName);
  const result = configSchema.safeParse(written);
  if (result.success) return { config: result.data, written };

  const faults = result.error.issues.map((issue): Fault => {
    const unknownKeys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const path = [...issue.path, ...unknownKeys];
    const wrong = path.length === 0 || document.hasIn(path) ? 'invalid' : 'missing';
    const code = unknownKeys.length > 0 ? 'unknown-field' : wrong;
    const message = `${z.core.toDotPath(issue.path) || 'top level'}: ${issue.message}`;
    return { line: lineAt(offsetOf(document, path)), path: z.core.toDotPath(path), code, message };
  });
  throw new ConfigError(fileName, faults);
}

export function readInvalidConfig(source: string): InvalidConfig {
  const text = [...new Lexer().lex(source)].filter((piece) => !piece.startsWith('#')).join('');
  const document = parseDocument(source, { merge: true });
  // `parseConfig` has reported why the file has no value.
  const [, written] = document.errors.length > 0 ? [] : attempt(() => plainValue(document, ''));
  return { text, access: z.object(accessSection).safeParse(written).data };
}

/** Every `match` entry that fits, in file order, then the `name` entries; a later field replaces an earlier, but masks add up. */
export function projectConfig(config: Config, projectName: string): ProjectConfig {
  const { projects } = config;
  // The lines that a project's `namespaces` turns away go to `namespace/name`, and must stay masked there.
  const [, namespace = '', name] = /^([^/]+)\/(.+)$/.exec(projectName) ?? [];
  const origin = name === undefined ? {} : projectConfig(config, name);
  const inherited = origin.namespaces?.includes(namespace) === false ? addMasks({}, origin) : {};
  const entries = [
    ...projects.filter(({ match }) => match !== undefined && matchesWildcard(match, projectName)),
    ...projects.filter(({ name }) => name === projectName),
  ];
  let merged: ProjectConfig = inherited;
  for (const { name, match, ...fields } of entries)
    merged = { ...merged, ...fields, ...addMasks(merged, fields) };
  return merged;
}

function plainValue(document: Document, fileName: string): unknown {
  // An empty section is one left out. Further down, an empty `projects:` must not turn into "all projects".
  if (isMap(document.contents)) {
    document.contents.items = document.contents.items.filter(
      ({ value }) => !isScalar(value) || value.value !== null,
    );
  }
  try {
    return (document.toJS() as unknown) ?? {};
  } catch (error) {
    throw new SettingsError(`${fileName}: ${messageOf(error)}`, { cause: error });
  }
}

/** Where the value at a path starts; for a missing one, where its parent does. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
