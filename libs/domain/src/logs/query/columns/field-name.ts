import { escapePattern } from '../../../text/index.js';
import { searchableText } from '../../line/searchable-text.js';
import { OWN } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment } from '../../storage/segments/segment.js';

const OWN_PARTS = ['id', 'level', 'message'] as const;

/** The part of a line outside its metadata that a field's name also stands for. */
export function ownPartNamed(field: string): (typeof OWN_PARTS)[number] | undefined {
  return OWN_PARTS.find((part) => part === field.toLowerCase());
}

/** Fits the paths that a name stands for. `metadata.` is where a line's fields are in an answer, so it names the top. */
export function pathPattern(name: string): RegExp {
  const text = searchableText(name);
  const fromTop = /^metadata\./i.test(text) ? `|^${escapePattern(text.slice('metadata'.length))}$` : '';
  return new RegExp(`\\.${escapePattern(text)}$${fromTop}`, 'i');
}

/** A field as a user names it: by its key, or by any end of its dotted path, in any letter case. */
export class FieldName {
  /** The column of the part of a line that it also stands for. */
  readonly ownColumn: string | undefined;

  private readonly path: RegExp;
  private readonly lastKey: RegExp;
  private readonly known = new Map<string, boolean>();

  constructor(readonly name: string) {
    const [part, text] = [ownPartNamed(name), searchableText(name)];
    this.ownColumn = part && OWN[part];
    this.path = pathPattern(name);
    const lastKey = JSON.stringify(text.slice(text.lastIndexOf('.') + 1)).slice(1);
    this.lastKey = new RegExp(`[."]${escapePattern(lastKey)}:`, 'i');
  }

  fits(path: string): boolean {
    let fits = this.known.get(path);
    if (fits === undefined) this.known.set(path, (fits = this.path.test(searchableText(path))));
    return fits;
  }

  /** Whether a column can hold the field, as far as its summary says. */
  mayBeIn({ name, field, isInText, isNested }: ColumnSummary): boolean {
    if (name === this.ownColumn || (isInText && this.ownColumn === OWN.message)) return true;
    return field !== null && ((field.isJson && isNested) || this.fits(field.path));
  }

  /** The same for a column of JSON, without parsing its values. */
  mayBeInJson(segment: Segment, { name, field }: ColumnSummary): boolean {
    const { text } = segment.column(name).values.searchable;
    return this.fits(field?.path ?? '') || this.lastKey.test(text) || text.includes('\\u001b');
  }
}
