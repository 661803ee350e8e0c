import { DAY, planAggregate, Refusal, SECOND } from '@bls/domain';
import { decimalNumber } from '@bls/protocol';
import { z } from 'zod';
import { duration, onOff } from '../settings/value-kinds.js';
import { text } from './text-fields.js';
import { checkStoredQuery } from './stored-query.js';

const MAX_RULES_A_PROJECT = 200;
const MAX_NAME_LENGTH = 100;
const MAX_QUERY_LENGTH = 1000;

const threshold = z.preprocess(
  (written) => (typeof written === 'string' ? (decimalNumber(written.trim()) ?? written) : written),
  z.number({ error: 'must be a number' }),
);

const rule = z
  .strictObject({
    name: text.pipe(z.string().max(MAX_NAME_LENGTH, `is longer than ${MAX_NAME_LENGTH} characters`)),
    query: text
      .or(z.literal(''))
      .pipe(z.string().max(MAX_QUERY_LENGTH, `is longer than ${MAX_QUERY_LENGTH} characters`))
      .default(''),
    stat: text.default('count'),
    window: duration
      .refine((length) => length >= SECOND && length <= DAY, 'must be from 1s to 24h')
      .prefault('5m'),
    above: threshold.optional(),
    below: threshold.optional(),
  })
  .superRefine(({ query, stat, above, below }, context) => {
    if (above === undefined && below === undefined) context.addIssue('needs above, below or both');
    if ((below ?? -Infinity) > (above ?? Infinity))
      context.addIssue('would always fire, because below is greater than above');
    try {
      checkStoredQuery(query);
      planAggregate({ stat: [stat] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.addIssue({ code: 'custom', path: [error.details.field ?? 'query'], message: error.message });
    }
  });

export const logAlertProjectFields = {
  alertOnNewError: onOff,
  logAlerts: z
    .array(rule)
    .max(MAX_RULES_A_PROJECT, `has more than ${MAX_RULES_A_PROJECT} rules`)
    .refine((rules) => new Set(rules.map(({ name }) => name)).size === rules.length, 'has one name twice'),
};
