import type { Segment } from '../../storage/segments/segment.js';
import { FieldReader } from '../columns/field-reader.js';
import { tally } from '../columns/group-rows.js';
import type { Rows } from '../columns/rows.js';

/** Counts each project's lines that `field:=text` finds, for many such terms. It reads each field once. */
export class ValueCounter {
  readonly readers: FieldReader[];
  /** By project, in the order of the terms. */
  readonly counts = new Map<string, number[]>();
  /** For each reader, the index of the term that has a text. */
  private readonly indexes: Map<string, number>[];

  constructor(private readonly terms: readonly { field: string; text: string }[]) {
    const byField = new Map<string, Map<string, number>>();
    terms.forEach(({ field, text }, at) =>
      byField.set(field, (byField.get(field) ?? new Map<string, number>()).set(text, at)),
    );
    this.readers = Array.from(byField, ([field, texts]) => new FieldReader(field, [...texts.keys()]));
    this.indexes = [...byField.values()];
  }

  add(segment: Segment, rows: Rows, project: string): void {
    const counts = this.counts.get(project) ?? this.terms.map(() => 0);
    this.counts.set(project, counts);
    // All the fields of a pod are in one column.
    const tallies = new Map<Uint16Array, Uint16Array>();
    this.readers.forEach((reader, nth) => {
      const field = reader.read(segment, rows, project);
      const sizes = tallies.get(field.codes) ?? tally(rows, field).sizes;
      tallies.set(field.codes, sizes);
      for (let code = 0; code < sizes.length; code++)
        (sizes[code] ? field.textsAt(code) : []).forEach((text, at, texts) => {
          const term = this.indexes[nth]?.get(text);
          if (term !== undefined && texts.indexOf(text) === at)
            (counts[term] as number) += sizes[code] as number;
        });
    });
  }
}
