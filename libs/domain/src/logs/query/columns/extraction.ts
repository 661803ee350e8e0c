import { queryTerms, type QueryNode } from '@bls/protocol';
import { compilePattern, type Pattern } from '../../line/pattern.js';
import { searchableText } from '../../line/searchable-text.js';
import { ColumnBuilder } from '../../storage/segments/column-builder.js';
import { fieldColumn, MESSAGE } from '../../storage/segments/column-names.js';
import { textReader } from '../../storage/segments/text-templates.js';
import { unmeasured } from '../../storage/segments/segment-builder.js';
import { Segment, type SegmentSummary } from '../../storage/segments/segment.js';
import { pathPattern } from './field-name.js';
import { choicesOf } from './pattern-literals.js';
import { TemplateTest } from './template-test.js';
import { ColumnTest } from './value-test.js';
import type { Rows } from './rows.js';

/** Adds a column for each named group of a pattern, from the message as a search sees it. A group that matched no text gives no value. */
export class Extraction {
  private readonly pattern: Pattern;
  private readonly candidates: TemplateTest;

  constructor(source: string) {
    this.pattern = compilePattern(source, { isOfQuery: true });
    this.candidates = new TemplateTest(
      new ColumnTest({ holds: () => true, choices: choicesOf(source), isLocal: true }),
      MESSAGE,
    );
  }

  /** Whether a term can see one of its columns. */
  isNamedIn(node: QueryNode): boolean {
    const isOwn = (field: string) => this.pattern.names.some((name) => pathPattern(field).test(`.${name}`));
    return queryTerms(node).some(({ term }) => 'field' in term && term.field !== null && isOwn(term.field));
  }

  summaryOf(summary: SegmentSummary): SegmentSummary {
    const added = this.pattern.names.map((name) => unmeasured(fieldColumn('extracted', [name])));
    return { ...summary, columns: [...added, ...summary.columns] };
  }

  /** The new columns have values in these rows only. */
  addTo(segment: Segment, rows: Rows): Segment {
    const { summary, data } = segment;
    const builders = this.pattern.names.map(
      (key) => new ColumnBuilder(fieldColumn('extracted', [key]), summary.count, key),
    );
    const messageAt = textReader(segment, MESSAGE);
    for (const row of this.candidates.select(segment, rows)) {
      const groups = this.pattern.groups(searchableText(messageAt(row)));
      for (const builder of builders)
        if (groups && Object.hasOwn(groups, builder.key) && groups[builder.key] !== '')
          builder.set(row, groups[builder.key] as string);
    }
    const added = new Map(builders.map((builder) => [builder.name, builder.finish(summary.count)]));
    const column = (name: string) => added.get(name) ?? data.column(name);
    return new Segment(this.summaryOf(summary), { column, times: () => data.times() }, segment.derived);
  }
}
