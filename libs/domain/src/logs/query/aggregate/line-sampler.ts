import { FieldReader } from '../columns/field-reader.js';
import { tally } from '../columns/group-rows.js';
import type { Matches } from '../filter/filter-plan.js';

/** Picks each project's newest line for each value of a field. It takes a project's lines newest first. */
export class LineSampler {
  private readonly reader: FieldReader;
  private readonly sampled = new Set<string>();

  constructor(field: string) {
    this.reader = new FieldReader(field);
  }

  /** The rows of values that had no sample yet, newest first. */
  pick({ segment, rows }: Matches, project: string): number[] {
    const field = this.reader.read(segment, rows, project);
    const { sizes, lasts } = tally(rows, field);
    const newest = Array.from(lasts.filter((_, code) => sizes[code] !== 0)).sort((a, b) => b - a);
    return newest.filter((row) => {
      const id = JSON.stringify([project, field.textsAt(field.codes[row] as number)[0]]);
      return !this.sampled.has(id) && this.sampled.add(id);
    });
  }
}
