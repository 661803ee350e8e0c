import { addMasks, matchesWildcard, messageOf } from '@bls/domain';
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { z } from 'zod';
import { SettingsError } from '../settings/read-settings.js';
import { accessSection } from './access-section.js';
import { commanderProjectFields } from './commander-section.js';
import { kubernetesProjectFields, kubernetesSection } from './kubernetes-section.js';
import { logsProjectFields } from './logs-section.js';
import { recordsProjectFields } from './records-section.js';
import { registryProjectFields, registrySection } from './registry-section.js';
import { searchesSection } from './searches-section.js';
import { text } from './text-fields.js';

const MAX_CONFIG_BYTES = 1024 * 1024;

const projectFields = z
  .strictObject({
    ...registryProjectFields,
    ...kubernetesProjectFields,
    ...logsProjectFields,
    ...recordsProjectFields,
    ...commanderProjectFields,
  })
  .partial();

const projectEntry = projectFields
  .extend({ name: text.optional(), match: text.optional() })
  .refine(({ name, match }) => (name === undefined) !== (match === undefined), 'needs either name or match');

const configSchema = z.strictObject({
  ...accessSection,
  ...registrySection,
  ...kubernetesSection,
  ...searchesSection,
  projects: z.array(projectEntry).default([]),
});

export type Config = z.output<typeof configSchema>;
export type ProjectConfig = z.output<typeof projectFields>;

export interface ParsedConfig {
  config: Config;
  /** The file as it was written, for showing. */
  written: unknown;
}

/** Reads the config file's text. Every fault is reported with its line and its path in the file. */
export function parseConfig(source: string, fileName: string): ParsedConfig {
  if (Buffer.byteLength(source) > MAX_CONFIG_BYTES)
    throw new SettingsError(`${fileName} is larger than 1MB.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number) => `${fileName}:${lineCounter.linePos(offset).line || 1}`;
  if (document.errors.length > 0) {
    throw new SettingsError(
      document.errors.map(({ pos, message }) => `${at(pos[0])}: ${message}`).join('\n'),
    );
  }

  const written = plainValue(document, fileName);
  const result = configSchema.safeParse(written);
  if (result.success) return { config: result.data, written };

  const faults = result.error.issues.map((issue) => {
    const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const offset = offsetOf(document, [...issue.path, ...unknownKey]);
    return `${at(offset)}: ${z.core.toDotPath(issue.path) || 'top level'}: ${issue.message}`;
  });
  throw new SettingsError(faults.join('\n'));
}

/** Every `match` entry that fits, in file order, then the `name` entries; a later field replaces an earlier, but masks add up. */
export function projectConfig({ projects }: Config, projectName: string): ProjectConfig {
  return [
    ...projects.filter(({ match }) => match !== undefined && matchesWildcard(match, projectName)),
    ...projects.filter(({ name }) => name === projectName),
  ].reduce(
    (merged, { name, match, ...fields }) => ({ ...merged, ...fields, ...addMasks(merged, fields) }),
    {},
  );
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
