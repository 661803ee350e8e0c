// A request is declared once, as a class beside its controller. `npm run openapi` derives these types.
export type * from '../../../docs/openapi.d.ts';

export * from './access.js';
export * from './alerts.js';
export * from './command-catalog.js';
export * from './command-deliveries.js';
export * from './command-requests.js';
export * from './command-rollouts.js';
export * from './command-wire.js';
export * from './commands.js';
export * from './error-groups.js';
export * from './heartbeats.js';
export * from './inert-text.js';
export * from './keys.js';
export * from './log-aggregates.js';
export * from './log-alerts.js';
export * from './log-counts.js';
export * from './log-differences.js';
export * from './log-history.js';
export * from './log-ingest.js';
export * from './log-query.js';
export { parsePlainTerms } from './log-query-plain.js';
export { MAX_QUERY_LENGTH } from './log-query-text.js';
export type * from './log-query-tree.js';
export { queryTerms } from './log-query-tree.js';
export {
  aliasOf,
  DECIMAL,
  DURATION,
  DURATION_PART,
  UNIT_MILLIS,
  decimalNumber,
  quantityOf,
  exactTerm,
  fieldNameOf,
  fieldTerm,
  phraseTerm,
} from './log-query-words.js';
export * from './log-stats.js';
export * from './log-tail.js';
export * from './logs.js';
export * from './migration.js';
export * from './operations.js';
export * from './personal-data.js';
export * from './problem.js';
export * from './projects.js';
export * from './records.js';
export * from './size.js';
export * from './status-history.js';
export * from './timeline.js';
export * from './time.js';
export * from './wording/finding.js';
export * from './wording/left-out.js';
export * from './wording/reasons.js';
export * from './wording/alert-words.js';
export * from './wording/command-words.js';
export * from './wording/timeline-text.js';
export * from './wording/timeline-words.js';
export * from './wording/words.js';
export * from './wildcard.js';
