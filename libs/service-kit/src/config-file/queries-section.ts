import { refusalFrom, treeOf, planAggregate, SECOND, DAY } from '@bls/domain';
import { parseQuery, decimalNumber, LOG_LEVELS } from '@bls/protocol';
import { z } from 'zod';
import { duration, choice } from '../settings/value-kinds.js';
import { text, atMost, distinctNames, oneOrMany } from './fields.js';

const MAX_RULES_A_PROJECT = 200;
const MAX_NAME_LENGTH = 100;
const MAX_QUERY_LENGTH = 1000;
/** Signs and words that an earlier release read as text, and that are syntax now. */
const ONCE_TEXT =
  /[!+'‘`&|,[{≥≤≠＝＞＜：]|(?<![:<>])[<>=]|:[\s=]|\s:|\b(?:[Aa]nd|[Oo]r|[Nn]ot|in|IN|between|BETWEEN)\b/;

/**
 * Refuses a query that no release has read. One that an earlier release may have read as text must not keep its
 * file from opening. It is refused where it is used: a rule then shows the mistake, and is never `ok`.
 */
function checkQuery(
  question: { query: string; by?: string[]; stat: string[] },
  context: z.RefinementCtx,
): void {
  const { query } = question;
  const { mistake } = parseQuery(query);
  const refusal = refusalFrom(() => {
    if (mistake?.expected !== 'spelling' && !(mistake && ONCE_TEXT.test(query))) treeOf('query', query);
    planAggregate(question);
  });
  if (refusal)
    context.addIssue({ code: 'custom', path: [refusal.details.field ?? 'query'], message: refusal.message });
}

const threshold = z.preprocess(
  (written) => (typeof written === 'string' ? (decimalNumber(written.trim()) ?? written) : written),
  z.number({ error: 'must be a number' }),
);

const rule = z
  .strictObject({
    name: text.check(atMost(MAX_NAME_LENGTH, 'characters')),
    query: text.or(z.literal('')).check(atMost(MAX_QUERY_LENGTH, 'characters')).default(''),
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
    checkQuery({ query, stat: [stat] }, context);
  });

export const logAlerts = z.array(rule).check(atMost(MAX_RULES_A_PROJECT, 'rules'), distinctNames);

const namedSearch = z.strictObject({
  name: text,
  description: text.optional(),
  query: text.default(''),
  project: oneOrMany(text).default([]),
  level: oneOrMany(choice(LOG_LEVELS)).default([]),
  since: duration.optional(),
  by: oneOrMany(text).default([]),
  stat: oneOrMany(text).default([]),
  columns: oneOrMany(text).default([]),
});

export const searches = z.array(namedSearch.superRefine(checkQuery)).check(distinctNames).default([]);
