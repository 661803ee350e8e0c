import { compilePattern, DERIVED, ownPartNamed } from '@bls/domain';
import {
  columnOf,
  FIELD_COLUMNS,
  folded,
  hasIds,
  ID_MARK,
  KIND,
  LONGEST_ID,
  NAME_MARK,
  SEPARATOR,
  storedName,
  storedValue,
  VALUE_MARK,
} from '../row-layout.js';
import { anyOf, literal, quoted } from './literals.js';
import { numberSql, patternSql, searchedSql } from './text-sql.js';

const SEARCHED_MESSAGE = `substringIndex(text, ${literal(SEPARATOR)}, 1)`;
export const MESSAGE = `if(exact_message = '', ${SEARCHED_MESSAGE}, exact_message)`;

export const isKind = (name: string, kind: keyof typeof KIND) => `startsWith(${name}, '${KIND[kind]}')`;
export const exactText = (stored: string) =>
  `substring(${stored}, 1 + startsWith(${stored}, ${literal(SEPARATOR)}))`;
export const pathOf = (name: string) => `substring(substringIndex(${name}, ${literal(SEPARATOR)}, 1), 3)`;

/** Puts the line's id in the place of its mark, in the texts of a field column. */
const withId = (
  texts: string,
) => `arrayMap((items, line_id) -> arrayMap(item -> if(item = ${literal(ID_MARK)}, line_id, item), items),
  ${texts}, arrayWithConstant(length(${texts}), left(splitByChar(${literal(SEPARATOR)}, text, 2)[2], ${LONGEST_ID})))`;
const SHOWN = `arrayFilter(field -> ${isKind('field.1', 'shown')}, arrayConcat(${FIELD_COLUMNS.join(', ')}))`;

/** Each is an array of a stored name, a stored value and more. */
export const COLUMN_FIELDS = `arrayFlatten(arrayMap((name, texts, numbers) -> arrayMap((value, number) -> (name, value, number), texts, numbers),
  ${SHOWN}.1, ${withId(`${SHOWN}.2`)}, ${SHOWN}.3))`;
export const ENVELOPE_FIELDS = `arrayMap(parts -> (parts[1], parts[2], nan),
  extractAllGroups(CAST(envelope, 'String'), ${literal(`${NAME_MARK}([^${VALUE_MARK}]+)${VALUE_MARK}([^${NAME_MARK}]*)`)}))`;
export const SHOWN_FIELDS = `arrayMap(field -> (${pathOf('field.1')}, ${exactText('field.2')}), arrayConcat(${COLUMN_FIELDS}, ${ENVELOPE_FIELDS}))`;

/** A value that a row has at most once. */
export interface Scalar {
  /** Undefined when every row has it. */
  isThere?: string;
  exact: string;
  searched: string;
  number: string;
}

const scalar = (exact: string, isThere?: string): Scalar => ({
  isThere,
  exact,
  searched: searchedSql(exact),
  number: numberSql(searchedSql(exact)),
});
/** The empty text is no value. */
const searchedScalar = (exact: string) => ({
  isThere: `${exact} != ''`,
  exact,
  searched: exact,
  number: numberSql(exact),
});

const OWN_PARTS: Record<string, Scalar> = {
  id: scalar("ifNull(id, '')", 'isNotNull(id)'),
  level: { exact: 'level', searched: 'level', number: 'nan' },
  message: { exact: MESSAGE, searched: SEARCHED_MESSAGE, number: numberSql(SEARCHED_MESSAGE) },
};

const DERIVED_COLUMNS = new Map<string, string>([
  [DERIVED.errorGroup, 'error_group'],
  [DERIVED.instance, 'error_instance'],
  [DERIVED.version, 'error_version'],
]);

/** What a line shows for these names when it has no such field. */
const FROM_MESSAGE = new Map([
  ['template', "[CAST(template, 'String')]"],
  ['address', 'address'],
]);

/** The groups of `extract`, by name. */
export function extractedFields(extract: string | undefined): [name: string, value: Scalar][] {
  if (extract === undefined) return [];
  return Object.entries(compilePattern(extract).groupIndexes).map(([name, index]) => [
    name,
    searchedScalar(`extractGroups(${SEARCHED_MESSAGE}, ${patternSql(extract)})[${index}]`),
  ]);
}

/** Where a row can hold a field. The name alone decides that, so a query reads one of the field columns. */
export class FieldSql {
  /** A filter tests them all. */
  readonly scalars: Scalar[];
  readonly column: string;
  /** A stored name fits when it ends in one of these. */
  private readonly ends: string[];

  constructor(
    private readonly field: string,
    extract: string | undefined,
  ) {
    const path = folded(`.${field}`);
    this.column = FIELD_COLUMNS[columnOf(`.${field}`)] as string;
    // As in `pathPattern`, `metadata.` also names the top.
    this.ends = [...new Set([path, path.replace(/^\.METADATA(?=\.)/, SEPARATOR)])];
    const shared = `extract(envelope, ${literal(`(?:${this.ends.map(quoted).join('|')})${VALUE_MARK}([^${NAME_MARK}]*)`)})`;
    this.scalars = [
      OWN_PARTS[ownPartNamed(field) ?? ''] ?? [],
      extractedFields(extract).flatMap(([name, value]) =>
        this.ends.some((end) => (SEPARATOR + folded(`.${name}`)).endsWith(end)) ? value : [],
      ),
      { ...searchedScalar(shared), number: 'nan' },
    ].flat();
  }

  /** Whether the column has the field, with a value other than null. */
  get exists(): string {
    return `arrayExists(name -> ${this.fits} AND NOT ${isKind('name', 'null')}, ${this.column}.name)`;
  }

  /** `test` is about `value`, which is one of the field's texts or numbers in the column. */
  some(part: 'text' | 'number', test: string): string {
    return `arrayExists(value -> ${test}, arrayFlatten(arrayFilter((items, name) -> ${this.fits}, ${this.items(part)}, ${this.column}.name)))`;
  }

  private items(part: 'text' | 'number'): string {
    const items = `${this.column}.${part}`;
    return part === 'text' && hasIds(`.${this.field}`) ? withId(items) : items;
  }

  private get fits(): string {
    return anyOf(this.ends.map((end) => `endsWith(name, ${literal(end)})`));
  }

  /** What `by` reads: the first of the scalars that is there, or else the column, unless `inColumn` is false. */
  private get shown(): { scalars: Scalar[]; inColumn: boolean } {
    const derived = DERIVED_COLUMNS.get(this.field);
    if (derived) return { scalars: [searchedScalar(derived)], inColumn: false };
    const [first] = /^project$/i.test(this.field) ? [scalar('project')] : this.scalars;
    return first?.isThere
      ? { scalars: this.scalars, inColumn: true }
      : { scalars: first ? [first] : [], inColumn: false };
  }

  /** The column's values under one shown path: the one that is spelt as the name, or else the shortest. */
  private picked(part: 'text' | 'number'): string {
    const names = `${this.column}.name`;
    const spelt = `indexOf(${names}, ${literal(storedName(KIND.shown, `.${this.field}`))})`;
    const shortest = `arrayFirstIndex(name -> ${this.fits} AND ${isKind('name', 'shown')}, ${names})`;
    const own = `${this.items(part)}[if(${spelt} > 0, ${spelt}, ${shortest})]`;
    const derived = part === 'text' && FROM_MESSAGE.get(this.field.toLowerCase());
    return derived ? `if(empty(${own}), ${derived}, ${own})` : own;
  }

  /** To group by these apart is quicker than by `values`, because `envelope` is then tested once for each pod. */
  keyParts(): string[] {
    const { scalars, inColumn } = this.shown;
    const parts = scalars.map(({ isThere, exact }) =>
      isThere === `${exact} != ''`
        ? `nullIf(${exact}, '')`
        : isThere
          ? `if(${isThere}, ${exact}, NULL)`
          : exact,
    );
    return inColumn ? [...parts, this.picked('text')] : parts;
  }

  hasExactly(text: string): string {
    const { scalars, inColumn } = this.shown;
    return scalars.reduceRight(
      (rest, { isThere = '1', exact }) =>
        `(${isThere} AND ${exact} = ${literal(text)} OR NOT (${isThere}) AND ${rest})`,
      inColumn ? `has(${this.picked('text')}, ${literal(storedValue(text))})` : '0',
    );
  }

  /** An array of what `by` and `stat` read. */
  values(part: 'text' | 'number'): string {
    const { scalars, inColumn } = this.shown;
    const picked =
      part === 'text'
        ? `arrayMap(stored -> ${exactText('stored')}, ${this.picked(part)})`
        : this.picked(part);
    return scalars.reduceRight(
      (rest, { isThere = '1', exact, number }) =>
        // A row that has a field in `envelope` has none of that name in the column.
        part === 'number' && number === 'nan'
          ? rest
          : `if(${isThere}, [${part === 'text' ? `CAST(${exact}, 'String')` : number}], ${rest})`,
      inColumn ? picked : part === 'text' ? 'emptyArrayString()' : 'emptyArrayFloat64()',
    );
  }
}
