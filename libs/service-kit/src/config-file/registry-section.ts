import { ALERT_PLACEHOLDERS, unknownPlaceholders } from '@bls/domain';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { choice, duration, httpUrl, integer, onOff } from '../settings/value-kinds.js';
import { text, oneOrMany, atMost, distinctNames } from './fields.js';
import { logAlerts } from './queries-section.js';
import { secret } from './secret.js';

const DEFAULT_KINDS = [
  'offline',
  'degraded',
  'recovered',
  'flapping',
  'blind',
  'sighted',
  'log-firing',
  'log-resolved',
  'new-error',
] as const;
const ALERT_KINDS = [...DEFAULT_KINDS, 'approval-needed', 'rollout-halted'] as const;
const MAX_LABELS = 20;
const MAX_CHANNELS = 20;
const MAX_NAMESPACES = 100;
/** Ours, and those that Prometheus sets itself. */
const RESERVED_LABELS = ['project', 'job', 'instance'];

const labels = z.record(z.string(), text).superRefine((written, context) => {
  const names = Object.keys(written);
  if (names.length > MAX_LABELS) context.addIssue(`has more than ${MAX_LABELS} labels`);
  for (const name of names) {
    if (/^[a-z][\w./-]*$/i.test(name) && !RESERVED_LABELS.includes(name)) continue;
    const message = `becomes a Prometheus label, so it must be a letter, then letters, digits and _ . / -, and not ${RESERVED_LABELS.join(', ')}`;
    context.addIssue({ code: 'custom', path: [name], message });
  }
});

/** JSON copied from a chat tool's manual works both as it is and inside a YAML string. */
const template = z.unknown().transform((written, context) => {
  const body = typeof written === 'string' ? attempt((): unknown => JSON.parse(written))[1] : written;
  if (typeof body !== 'object' || body === null) {
    context.addIssue('must be the JSON body, with each {{placeholder}} inside a quoted text');
    return z.NEVER;
  }
  for (const name of unknownPlaceholders(body)) {
    context.addIssue(`{{${name}}} is not one of ${ALERT_PLACEHOLDERS.join(', ')}`);
  }
  return body;
});

const channel = z
  .strictObject({
    name: text,
    type: choice(['webhook', 'alertmanager']).default('webhook'),
    url: z.union([secret, httpUrl], {
      error: 'must be { env: NAME }, { file: /path } or an http(s) address',
    }),
    headers: z.record(z.string(), z.union([secret, text])).default({}),
    template: template.optional(),
    signature: z.strictObject({ kind: choice(['dingtalk', 'feishu']), secret }).optional(),
    language: choice(['en', 'zh']).default('en'),
    projects: oneOrMany(text).default(['*']),
    labels: labels.default({}),
    kinds: oneOrMany(choice(ALERT_KINDS)).default([...DEFAULT_KINDS]),
  })
  .refine(
    ({ type, template, signature }) => type === 'webhook' || !(template ?? signature),
    'is an Alertmanager, which takes no template or signature',
  );

const namespaces = oneOrMany(
  text.refine(
    (name) => /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/.test(name),
    'must be the name of a namespace: lower-case letters, digits and -',
  ),
).refine(
  (names) => names.length > 0 && names.length <= MAX_NAMESPACES,
  `must name 1 to ${MAX_NAMESPACES} namespaces, or be left out`,
);

const kubernetes = z.strictObject({
  namespaces,
  labelSelector: text,
  kubeconfig: text,
  context: text,
  labels: oneOrMany(text),
  logs: onOff,
});

export const registrySection = {
  alerts: z.array(channel).check(atMost(MAX_CHANNELS, 'channels'), distinctNames).default([]),
  kubernetes: kubernetes.partial().optional(),
};

export const registryProjectFields = {
  offlineAfter: duration,
  minInstances: integer(1),
  labels,
  alertOnNewError: onOff,
  logAlerts,
  namespaces,
};
