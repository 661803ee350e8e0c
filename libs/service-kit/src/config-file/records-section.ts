import { MAX_RECORD_RULES, MAX_RECORDS_PER_USER, recordTemplateFault } from '@bls/domain';
import { z } from 'zod';
import { integer, onOff } from '../settings/value-kinds.js';
import { oneOrMany, text } from './text-fields.js';

const template = text.superRefine((source, context) => {
  const fault = recordTemplateFault(source);
  if (fault) context.addIssue({ code: 'custom', message: fault });
});

const fields = z
  .strictObject({ userId: text, operation: text, status: text, result: text, startTime: text })
  .partial();

const rule = z.strictObject({ template, fields, operation: text }).partial();

export const recordsProjectFields = {
  recordRules: oneOrMany(rule).refine(
    (rules) => rules.length <= MAX_RECORD_RULES,
    `must be at most ${MAX_RECORD_RULES} rules`,
  ),
  recordsFromLogs: onOff,
  recordsPerUser: integer(1, MAX_RECORDS_PER_USER),
};
