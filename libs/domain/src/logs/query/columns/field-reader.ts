import { ColumnBuilder } from '../../storage/segments/column-builder.js';
import { MESSAGE, OWN } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment, SegmentSummary } from '../../storage/segments/segment.js';
import { textReader } from '../../storage/segments/text-templates.js';
import type { Column } from '../../storage/segments/values.js';
import { FieldName } from './field-name.js';
import { groupRows, ONE_GROUP, tally, type Coded } from './group-rows.js';
import { messageField, type MessageField } from './message-fields.js';
import type { Rows } from './rows.js';

/** Names for what intake works out from a line. No field of a user's can have them. */
export const DERIVED = {
  errorGroup: '\0errorGroup',
  instance: '\0instance',
  version: '\0version',
} as const;

const DERIVED_COLUMNS = new Map<string, string>([
  [DERIVED.errorGroup, OWN.errorGroup],
  [DERIVED.instance, OWN.instance],
  [DERIVED.version, OWN.version],
]);

/** Rows with the same code show the same values for the field. */
export interface FieldValues extends Coded {
  textsAt(code: number): readonly string[];
  /** Set when the field is this one column of plain text. */
  column?: Column;
}

/** `path` is empty for a part of the line itself, and for an extracted field, so those win. */
type Shown = { path: string; text: string };
type Source = Coded & { shownAt(code: number): Shown[]; column?: Column };

/** It is longer than any path, so a line's own field wins over one that is worked out from its message. */
const FROM_MESSAGE = '.'.repeat(1000);

/** Reads the values that lines show for a name. Where several paths fit, the shortest wins. Null is no value. */
export class FieldReader {
  private readonly name: FieldName;
  private readonly onlyColumn: string | undefined;
  private readonly isProject: boolean;
  private readonly fromMessage: MessageField | undefined;
  /** The segments of a pod share the leaves of its fields, so those are looked through once. */
  private readonly shownLeaves = new WeakMap<object, Shown[]>();

  /** `wanted` are the only values that the caller looks for. */
  constructor(name: string, wanted?: readonly string[]) {
    this.fromMessage = messageField(name, wanted);
    this.name = new FieldName(name);
    this.isProject = name.toLowerCase() === 'project';
    this.onlyColumn =
      this.isProject || this.name.ownColumn === OWN.level ? OWN.level : DERIVED_COLUMNS.get(name);
  }

  /** Whether a segment's filter of words covers its values. */
  get hasWords(): boolean {
    return this.onlyColumn === undefined && !this.fromMessage;
  }

  columns(summary: SegmentSummary): ColumnSummary[] {
    const { fromMessage } = this;
    const own = this.ownColumns(summary);
    return fromMessage ? [...own, ...summary.columns.filter(fromMessage.reads)] : own;
  }

  private ownColumns({ columns }: SegmentSummary): ColumnSummary[] {
    return columns.filter((column) =>
      this.onlyColumn
        ? column.name === this.onlyColumn
        : !column.field?.isUnshown && this.name.mayBeIn(column),
    );
  }

  read(segment: Segment, rows: Rows, project: string): FieldValues {
    if (this.isProject) return { ...ONE_GROUP, textsAt: () => [project] };
    const sources =
      this.name.ownColumn === OWN.message
        ? [messagesOf(segment, rows)]
        : this.ownColumns(segment.summary).flatMap((column) => this.sourceOf(segment, column) ?? []);
    const derived = this.fromMessage?.read(segment, rows);
    if (derived)
      sources.push({
        ...derived,
        shownAt: (code) => derived.textsAt(code).map((text) => ({ path: FROM_MESSAGE, text })),
      });
    const [only] = sources;
    if (!only) return { ...ONE_GROUP, textsAt: () => [] };
    if (sources.length === 1) {
      const { codes, count, column } = only;
      const values = column?.values;
      return {
        codes,
        count,
        column,
        textsAt: (code) => (code === 0 ? [] : values ? [values.at(code)] : this.best(only.shownAt(code))),
      };
    }
    const groups = groupRows(rows, sources);
    const { lasts } = tally(rows, groups);
    const shownIn = (row: number) =>
      sources.flatMap((each) => (each.codes[row] ? each.shownAt(each.codes[row]) : []));
    return { ...groups, textsAt: (code) => this.best(shownIn(lasts[code] as number)) };
  }

  private sourceOf(segment: Segment, summary: ColumnSummary): Source | null {
    const { field } = summary;
    if (field?.isJson && !this.name.mayBeInJson(segment, summary)) return null;
    const column = segment.column(summary.name);
    const { codes, values } = column;
    const path = !field || field.isExtracted ? '' : field.path;
    if (!field?.isJson)
      return { codes, count: values.count, column, shownAt: (code) => [{ path, text: values.at(code) }] };
    const leavesAt = segment.leafReader(summary);
    const shownAt = (code: number) => {
      const leaves = leavesAt(code);
      let shown = this.shownLeaves.get(leaves);
      if (!shown) {
        shown = leaves.filter((leaf) => leaf.kind === 'text' && this.name.fits(leaf.path));
        this.shownLeaves.set(leaves, shown);
      }
      return shown;
    };
    return { codes, count: values.count, shownAt };
  }

  /** Among paths of one length, the one that is spelt as the name wins, and else the first in the alphabet. */
  private best(shown: Shown[]): string[] {
    if (shown.length < 2) return shown.map(({ text }) => text);
    const rank = (path: string) => 2 * path.length + (path === `.${this.name.name}` ? 0 : 1);
    let best = shown[0]?.path ?? '';
    for (const { path } of shown)
      if (rank(path) < rank(best) || (rank(path) === rank(best) && path < best)) best = path;
    return shown.filter(({ path }) => path === best).map(({ text }) => text);
  }
}

function messagesOf(segment: Segment, rows: Rows): Source {
  const builder = new ColumnBuilder(OWN.message, segment.summary.count);
  const messageAt = textReader(segment, MESSAGE);
  for (const row of rows) builder.set(row, messageAt(row));
  const column = builder.finish(segment.summary.count) ?? segment.column('');
  return { codes: column.codes, count: column.values.count, column, shownAt: () => [] };
}
