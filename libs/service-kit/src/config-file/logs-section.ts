import { TextDecoder } from 'node:util';
import {
  compilePattern,
  DEFAULT_ROUTING,
  LOG_PUSH_COMMANDS,
  messageOf,
  parseDuration,
  projectNameFault,
  type RoutingRules,
} from '@bls/domain';
import { LOG_STORAGES, MASK_KINDS } from '@bls/protocol';
import { z } from 'zod';
import type { SettingsOf } from '../settings/read-settings.js';
import { choice, duration, integer, onOff, size, timeZone, valueKind } from '../settings/value-kinds.js';
import { text } from './text-fields.js';

export const MAX_LOG_PATTERNS = 10;
export const MAX_PATTERN_LENGTH = 1000;

export const pattern = z
  .string({ error: 'must be a regular expression, as text' })
  .min(1, 'must not be empty')
  .max(MAX_PATTERN_LENGTH, `must have at most ${MAX_PATTERN_LENGTH} characters`)
  .check((context) => {
    try {
      compilePattern(context.value);
    } catch (error) {
      context.issues.push({
        code: 'custom',
        input: context.value,
        message: `cannot be used. ${messageOf(error)}`,
      });
    }
  });

/** In UTF-16 the byte of a line break also occurs inside other characters, so lines could not be told apart. */
const encoding = valueKind(
  'a WHATWG encoding label such as utf-8, gbk or shift_jis, and not UTF-16',
  (label) => {
    try {
      const { encoding: name } = new TextDecoder(label);
      return name.startsWith('utf-16') ? null : name;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_NOT_SUPPORTED') return null;
      throw error;
    }
  },
);

/** YAML users also write `false` for `off`. Anything else is a pattern. */
export function multilineMode(written: unknown): unknown {
  const word = typeof written === 'string' || typeof written === 'boolean' ? String(written).trim() : '';
  if (/^(off|false)$/i.test(word)) return 'off';
  return /^(auto|on|true)$/i.test(word) ? 'auto' : written;
}

const MAX_MASK_FIELDS = 100;
const MAX_MASK_TEXTS = 25;

const maskPattern = pattern.refine((source) => !compilePattern(source).test(''), {
  error: 'matches an empty text. Use + in place of *',
  when: ({ issues }) => issues.length === 0,
});

/** Names may also be written in one text, with commas. Taken as one name, that text would mask nothing. */
const commaSeparated = (written: unknown): unknown =>
  [written]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? item.split(/[,，]/).map((part) => part.trim()) : item));

const maskKind = choice(MASK_KINDS);
const maskByPattern = z.strictObject({ pattern: maskPattern });

const maskTextRule = z.unknown().transform((written, context) => {
  const { data, error } = (typeof written === 'string' ? maskKind : maskByPattern).safeParse(written);
  for (const { message, path } of error?.issues ?? []) context.addIssue({ code: 'custom', message, path });
  return data ?? z.NEVER;
});

export const maskProjectFields = {
  maskFields: z.preprocess(
    commaSeparated,
    z
      .array(
        text.refine(
          (name) => name.length <= 200 && !name.includes('*'),
          'must be a name of at most 200 characters, without *',
        ),
      )
      .max(MAX_MASK_FIELDS, `must have at most ${MAX_MASK_FIELDS} names`),
  ),
  maskText: z.preprocess(
    commaSeparated,
    z.array(maskTextRule).max(MAX_MASK_TEXTS, `must have at most ${MAX_MASK_TEXTS} rules`),
  ),
};

/** 0 stands for `off`, which YAML users also write as `false`. */
export const historyAge = valueKind('off, or a duration above zero such as 30d', (text) =>
  /^(off|false|no)$/i.test(text) ? 0 : parseDuration(text) || null,
);

export const logsProjectFields = {
  ...maskProjectFields,
  maskSecrets: onOff,
  unmask: z.preprocess((written) => [written].flat(), z.array(text)),
  logStorage: choice(LOG_STORAGES),
  logPush: choice(LOG_PUSH_COMMANDS),
  logTimezone: timeZone,
  logEncoding: encoding,
  logPatterns: z.preprocess(
    (written) => (typeof written === 'string' ? [written] : written),
    z.array(pattern).max(MAX_LOG_PATTERNS, `must have at most ${MAX_LOG_PATTERNS} patterns`),
  ),
  logMultiline: z.preprocess(multilineMode, pattern),
  logMaxAge: duration,
  logMaxLines: integer(1),
  logMaxSize: size,
  logHistoryMaxAge: historyAge,
};

/** Shared, because a pod belongs to the project that its log lines go to. */
export const routingSettings = {
  LOG_PROJECT_FIELDS: valueKind('names of labels, separated by commas', (text) =>
    text.match(/[^\s,;]+/g),
  ).prefault(DEFAULT_ROUTING.fields.join(',')),
  LOG_DEFAULT_PROJECT: valueKind('a project name', (name) => (projectNameFault(name) ? null : name)).prefault(
    DEFAULT_ROUTING.defaultProject,
  ),
  PROJECT_NAME_FORMAT: valueKind('text with {{name}}, and optionally {{namespace}}', (text) => {
    const format = text.replace(
      /\{\{\s*(name|namespace)\s*\}\}/gi,
      (_, part: string) => `{{${part.toLowerCase()}}}`,
    );
    return format.includes('{{name}}') && !/\{\{(?!name(space)?\}\})/.test(format) ? format : null;
  }).prefault(DEFAULT_ROUTING.nameFormat),
};

export function routingRules(settings: SettingsOf<typeof routingSettings>): RoutingRules {
  return {
    fields: settings.LOG_PROJECT_FIELDS,
    defaultProject: settings.LOG_DEFAULT_PROJECT,
    nameFormat: settings.PROJECT_NAME_FORMAT,
  };
}
