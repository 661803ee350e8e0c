import { TextDecoder } from 'node:util';
import {
  compilePattern,
  DEFAULT_ROUTING,
  LOG_PUSH_COMMANDS,
  messageOf,
  parseDuration,
  projectNameFault,
  type RoutingRules,
  recordTemplateFault,
  MAX_RECORD_RULES,
  MAX_RECORDS_PER_USER,
} from '@bls/domain';
import { LOG_STORAGES, MASK_KINDS } from '@bls/protocol';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import type { SettingsOf } from '../settings/read-settings.js';
import { choice, duration, integer, onOff, size, timeZone, valueKind } from '../settings/value-kinds.js';
import { noFault, text, atMost, oneOrMany } from './fields.js';

export const MAX_LOG_PATTERNS = 10;
export const MAX_PATTERN_LENGTH = 1000;

export const pattern = z
  .string({ error: 'must be a regular expression, as text' })
  .min(1, 'must not be empty')
  .max(MAX_PATTERN_LENGTH, `must have at most ${MAX_PATTERN_LENGTH} characters`)
  .check(noFault(patternFault));

function patternFault(source: string): string | null {
  const [fault] = attempt(() => compilePattern(source));
  return fault ? `cannot be used. ${messageOf(fault)}` : null;
}

/** In UTF-16 the byte of a line break also occurs inside other characters, so lines could not be told apart. */
const encoding = valueKind(
  'a WHATWG encoding label such as utf-8, gbk or shift_jis, and not UTF-16',
  (label) => {
    const [, name = null] = attempt(() => new TextDecoder(label).encoding);
    return name?.startsWith('utf-16') ? null : name;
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

const maskField = text.refine(
  (name) => name.length <= 200 && !name.includes('*'),
  'must be a name of at most 200 characters, without *',
);

export const maskProjectFields = {
  maskFields: z.preprocess(commaSeparated, z.array(maskField).check(atMost(MAX_MASK_FIELDS, 'names'))),
  maskText: z.preprocess(commaSeparated, z.array(maskTextRule).check(atMost(MAX_MASK_TEXTS, 'rules'))),
};

const recordFields = z.strictObject({
  userId: text,
  operation: text,
  status: text,
  result: text,
  startTime: text,
});
const recordRule = z.strictObject({
  template: text.check(noFault(recordTemplateFault)),
  fields: recordFields.partial(),
  operation: text,
});

/** 0 stands for `off`, which YAML users also write as `false`. */
export const historyAge = valueKind('off, or a duration above zero such as 30d', (text) =>
  /^(off|false|no)$/i.test(text) ? 0 : parseDuration(text) || null,
);

export const logsProjectFields = {
  ...maskProjectFields,
  maskSecrets: onOff,
  unmask: oneOrMany(text),
  logStorage: choice(LOG_STORAGES),
  logPush: choice(LOG_PUSH_COMMANDS),
  logTimezone: timeZone,
  logEncoding: encoding,
  logPatterns: oneOrMany(pattern).check(atMost(MAX_LOG_PATTERNS, 'patterns')),
  logMultiline: z.preprocess(multilineMode, pattern),
  logMaxAge: duration,
  logMaxLines: integer(1),
  logMaxSize: size,
  logHistoryMaxAge: historyAge,
  recordRules: oneOrMany(recordRule.partial()).check(atMost(MAX_RECORD_RULES, 'rules')),
  recordsFromLogs: onOff,
  recordsPerUser: integer(1, MAX_RECORDS_PER_USER),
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
