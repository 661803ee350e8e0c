import { fieldNameOf, isApplicationField, type LogLine } from '@bls/protocol';
import { isNested, textOf } from '../api/exact-json.js';

export type LineField = [name: string, value: string];

/** More than a row can show, and little enough that a huge line costs no more to draw than others. */
const PREVIEW_LENGTH = 400;
const LINE_BREAK = /[\n\v\f\r\u0085\u2028\u2029]/;

/** Nested fields by their dotted path, which is how a query names them. Each item of a list is a value. */
export function fieldsOf(value: unknown, path = ''): LineField[] {
  if (!isNested(value) || Object.keys(value).length === 0) return path ? [[path, textOf(value)]] : [];
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(inner, Array.isArray(value) ? path : path ? `${path}.${key}` : key),
  );
}

/** The start of a text as one line, with `…` where more follows. */
export function oneLine(text: string): string {
  const trimmed = text.trim();
  const [first = ''] = trimmed.slice(0, PREVIEW_LENGTH).split(LINE_BREAK, 1);
  return first.length < trimmed.length ? `${first} …` : first;
}

/** The fields that a closed row shows after its message: those that tell one line of a project from the next. */
export function fieldsPreview({ metadata }: LogLine, columns: readonly string[]): string {
  const shown = fieldsOf(metadata).filter(
    ([name, value]) =>
      !columns.includes(name) && (name === 'pod' || isApplicationField(name, value, { metadata })),
  );
  return shown
    .slice(0, 12)
    .map(([name, value]) => ({
      text: `${oneLine(name)}=${oneLine(value)}`,
      long: value.length > 60 || LINE_BREAK.test(value),
    }))
    .sort((a, b) => Number(a.long) - Number(b.long))
    .map(({ text }) => text)
    .join('  ')
    .slice(0, PREVIEW_LENGTH);
}

/** A column's text. As in a query, a name is a whole dotted path or its end, in any letter case. */
export function columnText(line: LogLine, column: string): string {
  const wanted = column.toLowerCase();
  const fields = fieldsOf(line.metadata);
  const exact = fields.filter(([name]) =>
    [name, fieldNameOf(name)].some((each) => each.toLowerCase() === wanted),
  );
  const found =
    exact.length > 0 ? exact : fields.filter(([name]) => name.toLowerCase().endsWith(`.${wanted}`));
  if (found.length > 0) return oneLine(found.map(([, value]) => value).join(', '));
  return wanted === 'id' || wanted === 'project' || wanted === 'level' ? oneLine(line[wanted]) : '';
}
