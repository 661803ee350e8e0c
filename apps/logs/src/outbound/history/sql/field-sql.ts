import { compilePattern, DERIVED, ownPartNamed } from '@bls/domain';
import {
  columnOf,
  FIELD_COLUMNS,
  foldedName,
  KIND,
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

/** Each is an array of a stored name, a stored value and more. */
export const COLUMN_FIELDS = `arrayFilter(field -> ${isKind('field.1', 'shown')}, arrayConcat(${FIELD_COLUMNS.join(', ')}))`;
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
  private readonly folded: string;
  /** A stored name fits when it ends in one of these. */
  private readonly ends: string[];

  constructor(
    private readonly field: string,
    extract: string | undefined,
  ) {
    this.folded = foldedName(field);
    this.column = FIELD_COLUMNS[columnOf(this.folded)] as string;
    // As in `pathPattern`, `metadata.` also names the top.
    this.ends = [...new Set([this.folded, this.folded.replace(/^\.METADATA(?=\.)/, SEPARATOR)])];
    const shared = `extract(envelope, ${literal(`(?:${this.ends.map(quoted).join('|')})${VALUE_MARK}([^${NAME_MARK}]*)`)})`;
    this.scalars = [
      OWN_PARTS[ownPartNamed(field) ?? ''] ?? [],
      extractedFields(extract).flatMap(([name, value]) =>
        this.ends.some((end) => (SEPARATOR + foldedName(name)).endsWith(end)) ? value : [],
      ),
      { ...searchedScalar(shared), number: 'nan' },
    ].flat();
  }

  /** `test` may use `name`, `value` and `number`. Only those are read. */
  some(test: string): string {
    const parts = { name: 'name', value: 'text', number: 'number' };
    const code = test.replace(/'[^']*'/g, '');
    const used = Object.entries(parts).filter(
      ([name]) => name === 'name' || new RegExp(`\\b${name}\\b`).test(code),
    );
    return `arrayExists((${used.map(([name]) => name).join(', ')}) -> ${this.fits} AND ${test},
      ${used.map(([, part]) => `${this.column}.${part}`).join(', ')})`;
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
    const spelt = literal(storedName(KIND.shown, `.${this.field}`, this.folded));
    const shortest = `arrayFirst(name -> ${this.fits} AND ${isKind('name', 'shown')}, ${names})`;
    return `arrayFilter((item, name) -> name = if(has(${names}, ${spelt}), ${spelt}, ${shortest}), ${this.column}.${part}, ${names})`;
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
