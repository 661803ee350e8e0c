import type { Millis } from '../../../time/index.js';
import type { MappedLine } from '../../line/mapped-line.js';
import { buildSegment } from '../../storage/segments/segment-builder.js';
import { rowsBetween } from '../columns/rows.js';
import { FilterPlan } from './filter-plan.js';
import type { LogFilter } from './log-filter.js';

/** Tests one line on this thread, as a segment of one row. `time` stands in when the line has none. */
export function lineMatcher(filter: LogFilter): (line: MappedLine, time: Millis) => boolean {
  const [plan, place] = [new FilterPlan(filter), { project: '', arrivalBefore: -Infinity }];
  return (line, time) =>
    plan.select(buildSegment({ mapped: [line], arrivals: [[0, time]] }), rowsBetween(0, 1), place).rows
      .length > 0;
}
