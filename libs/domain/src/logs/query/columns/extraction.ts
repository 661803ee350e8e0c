import { compilePattern, type Pattern } from '../../line/pattern.js';
import { ColumnBuilder } from '../../storage/segments/column-builder.js';
import { fieldColumn } from '../../storage/segments/column-names.js';
import { messageReader } from '../../storage/segments/message-templates.js';
import { unmeasured } from '../../storage/segments/segment-builder.js';
import { Segment, type SegmentSummary } from '../../storage/segments/segment.js';
import { literalsOf } from './pattern-literals.js';
import { MessageTest } from './message-test.js';
import type { Rows } from './rows.js';

/** Adds a column for each named group of a pattern, from the message. A group that matched no text gives no value. */
export class Extraction {
  private readonly pattern: Pattern;
  private readonly candidates: MessageTest;

  constructor(source: string) {
    this.pattern = compilePattern(source);
    this.candidates = new MessageTest({ holds: () => true, literals: literalsOf(source) });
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
    const messageAt = messageReader(segment);
    for (const row of this.candidates.select(segment, rows)) {
      const groups = this.pattern.groups(messageAt(row));
      for (const builder of builders)
        if (groups && Object.hasOwn(groups, builder.key) && groups[builder.key] !== '')
          builder.set(row, groups[builder.key] as string);
    }
    const added = new Map(builders.map((builder) => [builder.name, builder.finish(summary.count)]));
    return new Segment(this.summaryOf(summary), {
      column: (name) => added.get(name) ?? data.column(name),
      times: () => data.times(),
    });
  }
}
