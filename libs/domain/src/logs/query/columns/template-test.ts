import type { TextColumns } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment } from '../../storage/segments/segment.js';
import { HOLE, textReader } from '../../storage/segments/text-templates.js';
import { LiteralFinder } from './literal-finder.js';
import type { Choice } from './literal.js';
import { rowsOfAny, rowsThat, rowsWithout, rowsWithValue, union, type Rows } from './rows.js';
import { MAX_LITERAL_LENGTH } from './split-literal.js';
import { ColumnTest, containing } from './value-test.js';

const CHOICES_USED = 4;
/** Putting this many texts together costs less than looking for another literal. */
const FEW_ROWS = 16;

/** Applies a test to a text that is stored as templates. It puts together only the rows that nothing else settles. */
export class TemplateTest {
  /** For each choice, a finder of each of its literals. */
  private readonly finders: LiteralFinder[][];
  /** The test only looks for one short literal, so the rows that its finder gives are the answer. */
  private readonly isExact: boolean;
  /** Passes a template when the text between two of its holes passes. What fills the holes cannot change that. */
  private readonly parts: ColumnTest | undefined;

  constructor(
    private readonly whole: ColumnTest,
    private readonly names: TextColumns,
  ) {
    const { holds, finds, isLocal } = whole.test;
    const choices = whole.choices.flatMap(inShortParts);
    this.isExact = finds !== undefined && choices.length === 1 && !choices[0]?.[0]?.includes(HOLE);
    this.finders = choices
      .slice(0, CHOICES_USED)
      .map((choice) =>
        choice.map(
          (each) => new LiteralFinder(each, this.isExact ? whole : new ColumnTest(containing(each)), names),
        ),
      );
    if (!this.isExact && (finds ?? isLocal))
      this.parts = new ColumnTest({ choices, holds: (template) => template.split(HOLE).some(holds) });
  }

  reads(column: ColumnSummary): boolean {
    if (!column.isInText) return false;
    const { template, holes } = this.names;
    return (
      !this.isExact ||
      column.name === template ||
      column.name === holes ||
      this.finders[0]?.[0]?.reads(column) === true
    );
  }

  select(segment: Segment, rows: Rows): Rows {
    const templates = segment.column(this.names.template);
    const holes = segment.data.column(this.names.holes);
    if (!holes) return this.whole.select(templates, rows);

    let left = rows;
    for (const finders of this.finders)
      if (this.isExact || left.length > FEW_ROWS)
        left = rowsOfAny(left, finders, (finder, among) => finder.select(segment, among));
    if (this.isExact || left.length === 0) return left;

    const withHoles = rowsWithValue(left, holes.codes);
    const plain = this.whole.select(templates, rowsWithout(left, withHoles));
    const settled = this.parts ? union(plain, this.parts.select(templates, withHoles)) : plain;
    const open = rowsWithValue(rowsWithout(left, settled), holes.codes);
    const textAt = textReader(segment, this.names);
    return union(
      settled,
      rowsThat(open, (row) => this.whole.test.holds(textAt(row))),
    );
  }
}

/** A finder takes only short literals. A text that holds a long one also holds each part of it. */
function inShortParts(choice: Choice): Choice[] {
  const parts = [];
  for (let at = 0; choice.every(({ length }) => at < length); at += MAX_LITERAL_LENGTH)
    parts.push(choice.map((literal) => literal.slice(at, at + MAX_LITERAL_LENGTH)));
  return parts;
}
