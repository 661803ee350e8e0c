export { HistoryGuard } from './copy/history-guard.js';
export { NO_HISTORY } from './history-admin.js';
export { HistoryTier } from './history-tier.js';
export * from './ports.js';
export * from './searchable-line.js';

// What a database needs in order to answer as the term matcher and the aggregates do.
export { instanceOf, versionOf } from '../line/field-names.js';
export { levelNamed } from '../line/levels.js';
export { searchableText } from '../line/searchable-text.js';
export { MAX_GROUPS_OF_LINE } from '../query/aggregate/row-builder.js';
export { HIGH_BITS, MAX_EXACT_DISTINCT, REGISTERS } from '../query/aggregate/distinct-values.js';
export { BUCKET_OFFSET, LOG_GROWTH } from '../query/aggregate/number-summary.js';
export type * from '../query/aggregate/partial-aggregate.js';
export { numberIn, ownPartNamed } from '../query/filter/field-values.js';
export { EVERY_LINE, filterMatcher, wholeWordsOf, type LogFilter } from '../query/filter/log-filter.js';
export { requirementOf, type Requirement } from '../query/filter/requirement.js';
export type { LineRange } from '../storage/blocks/block.js';
export { isWordPartAt, WORD_PART_RANGES } from '../storage/blocks/characters.js';
