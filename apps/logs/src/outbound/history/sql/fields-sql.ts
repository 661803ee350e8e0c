import {
  LONGEST_FIELD_VALUE,
  MAX_FIELD_NAME_LENGTH,
  MAX_FIELD_VALUES,
  MAX_FIELDS,
  ownPartNamed,
  type FieldTally,
} from '@bls/domain';
import { KIND, shownValue, storedName } from '../row-layout.js';
import { COLUMN_FIELDS, ENVELOPE_FIELDS, extractedFields, pathOf } from './field-sql.js';
import { literal } from './literals.js';

export type FieldsRow = [path: string, count: number, numeric: number, values: [string, number][]];

/** No field has this path, because a path is shown without its first dot. */
const LEVEL = '\0';

/** Counts the lines that have each shown field, and each of its values, as `FieldTable` does. */
export function fieldsSql(from: string, extract: string | undefined): string {
  const named = (path: string) => literal(storedName(KIND.shown, `.${path}`));
  const extracted = extractedFields(extract).map(
    ([name, { exact, number }]) => `(${named(name)}, ${exact}, ${number})`,
  );
  const own =
    extracted.length > 0
      ? `arrayConcat(${COLUMN_FIELDS}, arrayFilter(field -> field.2 != '', [${extracted.join(', ')}]))`
      : COLUMN_FIELDS;
  return `SELECT path, sum(firsts), min(is_number),
      if(countIf(is_short) > ${MAX_FIELD_VALUES}, [('', 0)], groupArrayIf(${MAX_FIELD_VALUES})((value, lines), is_short))
    FROM (
      SELECT ${pathOf('field.1')} AS path, field.2 AS value, lengthUTF8(value) <= ${LONGEST_FIELD_VALUE} AS is_short,
        sumIf(times, of_value = 1) AS lines, sumIf(times, of_path = 1) AS firsts, min(NOT isNaN(field.3)) AS is_number
      FROM (
        SELECT ${own} AS all_fields, toUInt64(1) AS times ${from}
        UNION ALL
        SELECT arrayPushBack(${ENVELOPE_FIELDS}, (${named(LEVEL)}, toString(level), nan)), count() ${from} GROUP BY envelope, level)
      ARRAY JOIN all_fields AS field, arrayEnumerateUniq(all_fields.1) AS of_path, arrayEnumerateUniq(all_fields.1, all_fields.2) AS of_value
      GROUP BY field.1, value)
    WHERE lengthUTF8(path) BETWEEN 1 AND ${MAX_FIELD_NAME_LENGTH}
    GROUP BY path ORDER BY sum(firsts) DESC LIMIT ${MAX_FIELDS + 1}`;
}

export function talliesOf(rows: readonly FieldsRow[]): Map<string, FieldTally> {
  const tallies = new Map<string, FieldTally>();
  for (const [path, count, numeric, counted] of rows) {
    // A value that no line has stands for too many values.
    const values = counted[0]?.[1] === 0 ? null : new Map<string, number>();
    for (const [value, lines] of counted)
      values?.set(shownValue(value), (values.get(shownValue(value)) ?? 0) + lines);
    if (ownPartNamed(path) !== 'level')
      tallies.set(path === LEVEL ? 'level' : path, { count, numeric: numeric === 1, values });
  }
  return tallies;
}
