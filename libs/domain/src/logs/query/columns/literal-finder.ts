import type { TextColumns } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment } from '../../storage/segments/segment.js';
import { HOLE } from '../../storage/segments/text-templates.js';
import type { Column } from '../../storage/segments/values.js';
import type { Literal } from './literal.js';
import { NO_ROWS, rowsThat, rowsWithCodes, union, type Rows } from './rows.js';
import { SplitLiteral, type Progress, type Reach } from './split-literal.js';
import { templateHolesOf, type TemplateHoles } from './template-holes.js';
import type { ColumnTest } from './value-test.js';

/** A hole that a match can reach into or out of. */
interface Crossing {
  nth: number;
  /** The matches that begin in the template just before the hole. */
  begun: Progress;
  /** Where the template's text between this hole and the next is, in the text of all templates. */
  start: number;
  end: number;
}

/** Finds the rows whose text holds a literal, without putting any text together. */
export class LiteralFinder {
  private readonly split: SplitLiteral;

  /** `inPart` tests one part of a text for the literal. */
  constructor(
    literal: Literal,
    private readonly inPart: ColumnTest,
    private readonly names: TextColumns,
  ) {
    this.split = new SplitLiteral(literal, inPart.test.finds === 'words');
  }

  /** Whether the values of a hole's column can make a difference. */
  reads(column: ColumnSummary): boolean {
    return (
      this.inPart.mayHold(column) || this.split.throughAny(this.split.cuts, this.split.reachOf(column)) !== 0
    );
  }

  select(segment: Segment, rows: Rows): Rows {
    const holes = templateHolesOf(segment, this.names);
    let found = this.inPart.select(segment.column(this.names.template), rows);
    for (const [column, lists] of holes.uses) {
      if (!this.inPart.mayHold(column)) continue;
      const inValue = this.inPart.select(segment.column(column.name), rows);
      found = union(found, rowsWithCodes(inValue, segment.column(this.names.holes), lists));
    }
    return this.split.cuts === 0 ? found : union(found, this.acrossHoles(segment, rows, holes));
  }

  /** The alphabets of the holes rule out most templates, so most rows are never looked at. */
  private acrossHoles(segment: Segment, rows: Rows, { lists, pairs }: TemplateHoles): Rows {
    const [templates, holes] = [segment.column(this.names.template), segment.column(this.names.holes)];
    const { text, ends } = templates.values;
    const crossings = new Map<number, Crossing[]>();
    const reaches = lists.map((list) => list.map((column) => this.split.reachOf(column)));
    for (let at = 0; at < pairs.length; at++) {
      const pair = pairs[at] as number;
      const code = pair >>> 16;
      const list = reaches[pair & 0xffff] as Reach[];
      const own = this.crossingsOf(text, ends[code - 1] as number, ends[code] as number, list);
      if (own) crossings.set(pair, own);
    }
    if (crossings.size === 0) return NO_ROWS;

    const kept = new Uint8Array(ends.length);
    for (const pair of crossings.keys()) kept[pair >>> 16] = 1;
    const columns: Column[][] = [];
    const [templateCodes, listCodes] = [templates.codes, holes.codes];
    return rowsThat(rowsWithCodes(rows, templates, kept), (row) => {
      const list = listCodes[row] as number;
      const own = crossings.get((templateCodes[row] as number) * 2 ** 16 + list);
      if (!own) return false;
      columns[list] ??= (lists[list] as ColumnSummary[]).map(({ name }) => segment.column(name));
      return this.crosses(own, text, columns[list], row);
    });
  }

  /** Null when no values of these columns could complete the literal in this template. */
  private crossingsOf(text: string, from: number, to: number, list: Reach[]): Crossing[] | null {
    const { split } = this;
    const crossings: Crossing[] = [];
    let [start, end, carried, reached] = [from, text.indexOf(HOLE, from), 0, 0];
    for (let nth = 0; nth < list.length; nth++) {
      const begun = split.begin(text, start, end);
      const after = split.throughAny(carried | begun, list[nth] as Reach);
      start = end + 1;
      end = nth + 1 < list.length ? text.indexOf(HOLE, start) : to;
      carried = (after & split.found) | split.carry(after, text, start, end);
      if (carried !== 0) crossings.push({ nth, begun, start, end });
      reached |= carried;
    }
    return reached >= split.found ? crossings : null;
  }

  /** Follows the literal through the values that fill one row's holes. */
  private crosses(crossings: Crossing[], templates: string, columns: Column[], row: number): boolean {
    const { split } = this;
    let [progress, next] = [0, 0];
    for (const { nth, begun, start, end } of crossings) {
      const { codes, values } = columns[nth] as Column;
      const code = codes[row] as number;
      const [from, to] = [values.ends[code - 1] as number, values.ends[code] as number];
      // No match passes through a hole that is not a crossing, so progress is lost after one.
      progress = split.carry((nth === next ? progress : 0) | begun, values.text, from, to);
      if (progress < split.found)
        progress = split.carry(progress | split.begin(values.text, from, to), templates, start, end);
      if (progress >= split.found) return true;
      next = nth + 1;
    }
    return false;
  }
}
