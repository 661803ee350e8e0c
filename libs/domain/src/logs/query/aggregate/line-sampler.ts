import type { Millis } from '../../../time/index.js';
import { arrivalAt } from '../../storage/segments/arrivals.js';
import { FieldReader } from '../columns/field-reader.js';
import { tally } from '../columns/group-rows.js';
import type { Matches } from '../filter/filter-plan.js';

/** Picks lines so that the newest for each value of a field is among them. It takes a project's lines newest first. */
export class LineSampler {
  private readonly reader: FieldReader;
  private readonly newest = new Map<string | undefined, { project: string; arrivedAt: Millis }>();

  constructor(field: string) {
    this.reader = new FieldReader(field);
  }

  /** The rows that are newer than their value's sample, newest first. Putting a line together decodes its whole block. */
  pick({ segment, rows }: Matches, project: string): number[] {
    const field = this.reader.read(segment, rows, project);
    const { sizes, lasts } = tally(rows, field);
    const candidates = Array.from(lasts.filter((_, code) => sizes[code] !== 0)).sort((a, b) => b - a);
    return candidates.filter((row) => {
      const [value] = field.textsAt(field.codes[row] as number);
      const [known, arrivedAt] = [this.newest.get(value), arrivalAt(segment.summary.arrivals, row)];
      const isNewer = !known || (known.project !== project && arrivedAt > known.arrivedAt);
      return isNewer && this.newest.set(value, { project, arrivedAt });
    });
  }
}
