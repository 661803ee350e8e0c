export { HistoryGuard } from './copy/history-guard.js';
export { noteReturnedLines } from './copy/returned-lines.js';
export { NO_HISTORY } from './history-admin.js';
export { HistoryTier } from './history-tier.js';
export * from './ports.js';
export * from './folded-text.js';

// What a database needs in order to answer as the operators and the aggregates do.
export { levelNamed } from '../line/levels.js';
export { COLOUR_CODE } from '../line/colour.js';
export { isSearchable, searchableText } from '../line/searchable-text.js';
export {
  distinctValuesOf,
  HIGH_BITS,
  MAX_EXACT_DISTINCT,
  REGISTERS,
} from '../query/aggregate/distinct-values.js';
export { BUCKET_OFFSET, bucketsOf, LOG_GROWTH } from '../query/aggregate/number-summary.js';
export * from '../query/aggregate/partial-aggregate.js';
export { MAX_FIELD_NAME_LENGTH } from '../query/aggregate/aggregate-plan.js';
export { LONGEST_FIELD_VALUE, MAX_FIELD_VALUES, MAX_FIELDS } from '../query/aggregate/field-table.js';
export { literalsOf } from '../query/columns/pattern-literals.js';
export { ownPartNamed } from '../query/columns/field-name.js';
export { DERIVED } from '../query/columns/field-reader.js';
export { numberIn } from '../storage/segments/values.js';
export { EVERY_LINE, type LogFilter } from '../query/filter/log-filter.js';
export type { LineRange } from '../storage/blocks/block.js';
export { isWordPartAt, WORD_PART_RANGES } from '../storage/segments/characters.js';

// What it needs in order to write a segment's rows.
export { addressesIn } from '../line/addresses.js';
export { messageField } from '../query/columns/message-fields.js';
export { mappingOf } from '../storage/blocks/block.js';
export { arrivalAt } from '../storage/segments/arrivals.js';
export {
  fieldColumn,
  MESSAGE,
  OWN,
  PRINTED,
  type FieldName as FieldPlace,
} from '../storage/segments/column-names.js';
export type { Leaf } from '../storage/segments/leaves.js';
export { entryReader, lineReader, type EntryPart } from '../storage/segments/line-shapes.js';
export type { Segment } from '../storage/segments/segment.js';
export { quoted as withQuoting } from '../storage/segments/shape.js';
export { textReader } from '../storage/segments/text-templates.js';
export { valueAt, type Column } from '../storage/segments/values.js';
