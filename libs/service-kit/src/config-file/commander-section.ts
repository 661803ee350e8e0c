import { apiNameFault, httpTemplateFaults, parseHostRules, routeOf } from '@bls/domain';
import { COMMAND_ROLES, HTTP_METHODS } from '@bls/protocol';
import { attempt, mapKeys } from 'es-toolkit';
import { z } from 'zod';
import { choice, duration, durationOrZero, integer, onOff, valueKind } from '../settings/value-kinds.js';
import { text, noFault, oneOrMany } from './fields.js';
import { secret } from './secret.js';

export const hostRules = valueKind(
  'host names, *.suffixes, addresses or CIDR ranges with no scheme or port, such as *.svc.cluster.local,10.0.0.0/8',
  parseHostRules,
);

const apiName = text.check(noFault(apiNameFault));

const pattern = text.check(
  noFault((written) => attempt<RegExp, Error>(() => new RegExp(written, 'u'))[0]?.message),
);

const argument = z.preprocess(
  (written) => (typeof written === 'string' ? { name: written } : written),
  z.strictObject({
    name: text,
    description: text.optional(),
    required: onOff.default(true),
    choices: oneOrMany(text).optional(),
    pattern: pattern.optional(),
    repeats: onOff.optional(),
  }),
);

const httpTemplate = z.strictObject({
  method: choice(HTTP_METHODS).default('POST'),
  path: text,
  query: z.record(z.string(), text).default({}),
  headers: z
    .record(
      z.string(),
      z.union([text, secret], { error: 'must be text in quotes, { env: NAME } or { file: /path }' }),
    )
    .transform((headers) => mapKeys(headers, (_, name) => name.toLowerCase()))
    .default({}),
  body: z.json().optional(),
});

const catalogFields = z.strictObject({
  apiName,
  description: text.default(''),
  args: oneOrMany(argument)
    .refine((args) => !args.slice(0, -1).some(({ repeats }) => repeats), 'only the last argument can repeat')
    .refine(
      (args) => args.every(({ required }, index) => !required || args[index - 1]?.required !== false),
      'a required argument cannot follow an optional one',
    )
    .default([]),
  extraArgs: oneOrMany(text).default([]),
  role: choice(COMMAND_ROLES).default('operator'),
  approval: onOff.default(false),
  http: httpTemplate.optional(),
});

const catalogCommand = catalogFields.transform((entry, context) => {
  for (const message of httpTemplateFaults(entry))
    context.addIssue({ code: 'custom', path: ['http'], message });
  return entry;
});

const factor = valueKind('a number, 1 or more', (written) =>
  Number.isFinite(Number(written)) && Number(written) >= 1 ? Number(written) : null,
);

const rollout = z
  .strictObject({
    batchSize: integer(1, 1000),
    soak: durationOrZero,
    heartbeatWait: duration,
    baseline: duration,
    errorFactor: factor,
    minErrors: integer(1),
    requireTraffic: onOff,
    haltOnNewError: onOff,
  })
  .partial();

export const commanderProjectFields = {
  allowedHosts: oneOrMany(hostRules).transform((lists) => lists.flat()),
  signingSecrets: oneOrMany(secret),
  caFile: text,
  commandTimeout: duration,
  commands: z
    .array(catalogCommand)
    .refine(
      (commands) => new Set(commands.map((command) => routeOf(command.apiName))).size === commands.length,
      'lists one apiName twice',
    ),
  catalogOnly: onOff,
  rollout,
};
