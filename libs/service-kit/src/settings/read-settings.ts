import { readFileSync } from 'node:fs';
import { messageOf } from '@bls/domain';
import type { SettingInForce } from '@bls/protocol';
import { z } from 'zod';

export type SettingsShape = Record<string, z.ZodType>;
export type SettingsOf<Shape extends SettingsShape> = z.output<z.ZodObject<Shape>>;

/** The process cannot start as configured. The message names the setting and what is allowed. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

export function readSettings<Shape extends SettingsShape>(
  shape: Shape,
  environment: NodeJS.ProcessEnv,
): SettingsOf<Shape> {
  const given = Object.fromEntries(Object.keys(shape).map((name) => [name, writtenValue(environment, name)]));
  const result = z.object(shape).safeParse(given);
  if (result.success) return result.data;

  const shown = describeSettings(shape, environment);
  const faults = result.error.issues.map(({ path: [name], message }) => {
    const value = shown.find((setting) => setting.name === name)?.value;
    return `${String(name)} ${message}; it is ${value == null ? 'not set' : JSON.stringify(value)}.`;
  });
  throw new SettingsError(faults.join('\n'));
}

export function describeSettings(shape: SettingsShape, environment: NodeJS.ProcessEnv): SettingInForce[] {
  return Object.entries(shape).map(([name, schema]) => {
    const written = writtenValue(environment, name);
    if (written === undefined) {
      const value = schema instanceof z.ZodPrefault ? String(schema.def.defaultValue) : null;
      return { name, value, source: 'default' };
    }
    return { name, value: isSecret(schema) ? '***' : withoutCredentials(written), source: 'environment' };
  });
}

/** Compose files and charts write an unset value as an empty one. */
function writtenValue(environment: NodeJS.ProcessEnv, name: string): string | undefined {
  return environment[name]?.trim() || undefined;
}

function isSecret(schema: z.ZodType): boolean {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  return z.globalRegistry.get(inner)?.secret === true;
}

function withoutCredentials(text: string): string {
  return text.replace(/^(\w+:\/\/)?.*@/s, '$1***@').replace(/(:\/\/.*?\?).+/s, '$1***');
}

export function readSettingFile(setting: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new SettingsError(`${setting} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}
