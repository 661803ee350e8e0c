import { Buffer } from 'node:buffer';
import { ColumnBuilder } from '../../storage/segments/column-builder.js';
import { unmeasured } from '../../storage/segments/segment-builder.js';
import { Segment } from '../../storage/segments/segment.js';
import { DERIVED } from '../columns/field-reader.js';
import type { Rows } from '../columns/rows.js';
import { matcherTest } from './label-filters.js';
import { LineState, type Step } from './line-state.js';
import {
  ERROR,
  ERROR_DETAILS,
  grouped,
  labelsOf,
  sliceOf,
  type PipedLine,
  type Pipeline,
  type Sampling,
} from './pipeline.js';
import type { PrintedLines, Stream } from './printed-lines.js';
import { stepOf } from './stages.js';
import { Syntax } from './syntax.js';

/** What a pipeline leaves of some rows. */
interface Piped {
  segment: Segment;
  rows: Rows;
  times: () => Float64Array;
}

/** A pipeline, ready to run on any number of segments. Throws a refusal when a pattern does not compile. */
export class PipelinePlan {
  private readonly selects: (stream: Stream) => boolean;
  /** The first list parses only the labels that decide a line's fate and its series. */
  private readonly steps: Record<'deciding' | 'whole', Step[]>;
  private readonly countsErrors: boolean;

  constructor(private readonly pipeline: Pipeline) {
    const { selector, sampling } = pipeline;
    const stages = pipeline.stages.map((stage) => Syntax.from(stage));
    const tests = selector.map((matcher) => ({ name: matcher.name, holds: matcherTest(matcher) }));
    this.selects = ({ labels }) => tests.every(({ name, holds }) => holds(labels.get(name)));
    const grouping =
      typeof sampling?.grouping === 'object' ? sampling.grouping : { names: [], without: false };
    const read = new Set(grouping.names);
    const whole = stages.map((stage) => stepOf(stage, read));
    this.countsErrors = !grouping.without && read.has(ERROR);
    this.steps = {
      whole,
      deciding: grouping.without ? whole : stages.map((stage) => stepOf(stage, read, read)),
    };
  }

  /** With a sampling, the segment has the columns `DERIVED.series` and `DERIVED.sample`, and a row's time is its slice. */
  select(piped: Piped, lines: PrintedLines): Piped {
    const { sampling } = this.pipeline;
    const [line, times] = [new LineState(lines), piped.times()];
    const columns = sampling && new SampleColumns(sampling, times.length, this.countsErrors);
    /** By stream: the code of the series that all its lines go to, 0 when none passes, and null when each is judged. */
    const fates: (number | null)[] = [];
    const rows = piped.rows.filter((row) => {
      const stream = lines.streamAt(row);
      let fate = fates[stream.id];
      if (fate === undefined && !this.selects(stream)) fate = fates[stream.id] = 0;
      if (fate === 0 || (columns && !columns.place(row, times[row] as number))) return false;
      if (fate == null) {
        line.moveTo(row);
        fate = this.steps.deciding.every((step) => step(line)) ? (columns?.measure(row, line) ?? 1) : 0;
        fates[stream.id] = line.isOwn ? null : fate;
      }
      if (fate > 0) columns?.series.setCode(row, fate);
      return fate > 0;
    });
    return columns
      ? { segment: columns.segment(piped.segment), rows, times: () => columns.slices }
      : { ...piped, rows };
  }

  /** For a row that `select` left. */
  pipedLine(lines: PrintedLines, row: number, time: number): PipedLine {
    const line = new LineState(lines);
    line.moveTo(row);
    for (const step of this.steps.whole) step(line);
    return line.piped(time);
  }
}

/** Starts the name of a series whose lines have an error that the query neither leaves out nor counts. */
export const FAILED = '!';

/** Following a line's values costs less than joining them. */
interface CodeTree {
  code?: number;
  next: Map<string | undefined, CodeTree>;
}

class SampleColumns {
  readonly series: ColumnBuilder;
  readonly slices: Float64Array;
  private readonly samples: ColumnBuilder;
  private readonly codesByValues: CodeTree = { next: new Map() };
  private readonly codesByNumber = new Map<number, number>();

  constructor(
    private readonly sampling: Sampling,
    rows: number,
    private readonly countsErrors: boolean,
  ) {
    this.series = new ColumnBuilder(DERIVED.series, rows);
    this.samples = new ColumnBuilder(DERIVED.sample, rows);
    this.slices = new Float64Array(rows);
  }

  /** False for a row that is in no window. */
  place(row: number, time: number): boolean {
    return (this.slices[row] = sliceOf(this.sampling.windows, time)) >= 0;
  }

  /** Notes the line's number, and gives the code of its series. */
  measure(row: number, line: LineState): number {
    const { grouping, value } = this.sampling;
    if (value) {
      const number = value === 'bytes' ? Buffer.byteLength(line.text) : line.sample;
      let code = this.codesByNumber.get(number);
      if (!code) this.codesByNumber.set(number, (code = this.samples.codeOf(String(number))));
      this.samples.setCode(row, code);
      line.isOwn = true;
    }
    if (grouping === 'stream') return this.series.codeOf(line.stream.key);
    const error = line.changed.get(ERROR);
    if (error && !this.countsErrors)
      return this.series.codeOf(`${FAILED}${error} (${line.get(ERROR_DETAILS)})`);
    if (grouping.without) return this.series.codeOf(JSON.stringify(grouped(line.labels(), grouping)));

    let node = this.codesByValues;
    for (const name of grouping.names) {
      const own = line.get(name);
      node = node.next.get(own) ?? (node.next.set(own, { next: new Map() }).get(own) as CodeTree);
    }
    return (node.code ??= this.series.codeOf(
      JSON.stringify(labelsOf(grouping.names.map((name) => [name, line.get(name) ?? '']))),
    ));
  }

  segment({ summary }: Segment): Segment {
    const columns = new Map(
      [this.series, this.samples].map((builder) => [builder.name, builder.finish(summary.count)]),
    );
    return new Segment(
      {
        ...summary,
        earliest: -Infinity,
        latest: Infinity,
        columns: [...columns.keys()].map((name) => unmeasured(name)),
      },
      { column: (name) => columns.get(name) ?? undefined, times: () => this.slices },
    );
  }
}
