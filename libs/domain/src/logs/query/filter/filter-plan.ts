import { LOG_LEVELS, type LogLevel, type QueryNode } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import { OWN } from '../../storage/segments/column-names.js';
import type { Segment, SegmentSummary } from '../../storage/segments/segment.js';
import type { Needs } from '../../storage/segments/stored-segment.js';
import { Extraction } from '../columns/extraction.js';
import { DERIVED } from '../columns/field-reader.js';
import { rowsWithin, rowsWithout, type Rows } from '../columns/rows.js';
import { ColumnTest } from '../columns/value-test.js';
import { exact } from '../operators/exact.js';
import { operatorOf } from '../operators/operator-of.js';
import { anyOf, COST, type Operator } from '../operators/operator.js';
import { PipelinePlan } from '../pipeline/pipeline-plan.js';
import type { Samples } from '../pipeline/pipeline.js';
import { COLUMNS_OF_STREAMS, type PrintedLines } from '../pipeline/printed-lines.js';
import type { LogFilter } from './log-filter.js';
import { pushTimes } from './push-times.js';

/** Says whether a segment may hold a token. */
type WordFilter = (token: number) => boolean;

interface Step extends Operator {
  /** False when the summary, or the filter of words, shows that no row matches. */
  mayMatch(summary: SegmentSummary, hasWord?: WordFilter): boolean;
  hasWords: boolean;
}

/** Where a segment stands. */
export interface SegmentPlace {
  project: string;
  /** When the lines before it arrived. */
  arrivalBefore: Millis;
  /** Needed for a pipeline. */
  printed?: PrintedLines;
}

export interface Matches {
  /** With the extracted columns. */
  segment: Segment;
  rows: Rows;
  /** The times that the filter's range is of. */
  times: () => Float64Array;
  samples?: Samples;
}

/** A filter, ready to run on any number of segments. */
export class FilterPlan {
  /** A pattern can take long on a single row, so it is given few rows at a time. */
  readonly isCostly: boolean;
  readonly hasWords: boolean;
  readonly pipeline: PipelinePlan | undefined;

  /** What a segment must pass to be read. */
  private readonly required: Step;
  private readonly extraction: Extraction | null;
  private readonly levels: ColumnTest;
  private readonly terms: Step;
  /** These run last, so that the pattern sees only the rows that the others leave. */
  private readonly extractedTerms: Step;

  constructor(
    private readonly filter: LogFilter,
    private readonly withPurged = false,
  ) {
    const { terms, levels, errorGroup, extract, pipeline } = filter;
    const group =
      errorGroup === undefined ? [] : [termStep(exact({ field: DERIVED.errorGroup, text: errorGroup }))];
    this.extraction = extract === undefined ? null : new Extraction(extract);
    this.levels = new ColumnTest({ holds: (level) => levels.includes(level as LogLevel) });
    const isLate = (term: QueryNode) => this.extraction?.isNamedIn(term) ?? false;
    this.terms = allOf([...group, ...terms.filter((term) => !isLate(term)).map(stepOf)]);
    this.extractedTerms = allOf(terms.filter(isLate).map(stepOf));
    this.pipeline = pipeline && new PipelinePlan(pipeline);
    this.required = allOf([this.terms, ...(pipeline?.implied ?? []).map(stepOf)]);
    this.isCostly =
      this.extraction !== null || Boolean(pipeline?.stages.length) || this.terms.cost >= COST.pattern;
    this.hasWords = this.required.hasWords;
  }

  /** What an operator or an aggregate will see of a segment. */
  summaryOf(summary: SegmentSummary): SegmentSummary {
    return this.extraction?.summaryOf(summary) ?? summary;
  }

  mayMatch(summary: SegmentSummary, hasWord?: WordFilter): boolean {
    const { from, to, byArrival, levels } = this.filter;
    const isInRange = byArrival || (summary.latest >= from && summary.earliest <= to);
    return isInRange && levels.length > 0 && this.required.mayMatch(summary, hasWord);
  }

  needs(summary: SegmentSummary): Required<Omit<Needs, 'words'>> & { columns: string[] } {
    if (this.pipeline?.readsLines) return { columns: summary.columns.map(({ name }) => name), times: true };
    const message = this.extraction ? summary.columns.filter(({ isInText }) => isInText) : [];
    const late = this.extractedTerms.columns(this.summaryOf(summary));
    const columns = [...this.terms.columns(summary), ...late, ...message].map(({ name }) => name);
    if (this.pipeline) columns.push(...COLUMNS_OF_STREAMS);
    return {
      columns: this.checksLevels(summary) ? [OWN.level, ...columns] : columns,
      times: this.checksTimes(summary),
    };
  }

  select(stored: Segment, among: Rows, { project, arrivalBefore, printed }: SegmentPlace): Matches {
    const { from, to, byArrival } = this.filter;
    let known: Float64Array | undefined;
    const times = () => (known ??= byArrival ? pushTimes(stored, arrivalBefore) : stored.data.times());
    let rows = this.checksLevels(stored.summary)
      ? this.levels.select(stored.column(OWN.level), among)
      : among;
    if (this.checksTimes(stored.summary)) rows = rowsWithin(rows, times(), from, to);
    rows = this.terms.select(stored, rows, project);
    const segment = this.extraction?.addTo(stored, rows) ?? stored;
    const matches = { segment, rows: this.extractedTerms.select(segment, rows, project), times };
    return this.pipeline && printed
      ? { ...matches, ...this.pipeline.select(matches.rows, printed) }
      : matches;
  }

  /** A purged row has no level. */
  private checksLevels({ purged }: SegmentSummary): boolean {
    return this.filter.levels.length < LOG_LEVELS.length || (purged.length > 0 && !this.withPurged);
  }

  private checksTimes({ earliest, latest }: SegmentSummary): boolean {
    const { from, to, byArrival = false } = this.filter;
    return byArrival || earliest < from || latest > to;
  }
}

function stepOf(node: QueryNode): Step {
  if (node.kind === 'not') {
    const step = stepOf(node.operand);
    const select: Step['select'] = (segment, rows, project) =>
      rowsWithout(rows, step.select(segment, rows, project));
    return { ...step, select, mayMatch: () => true, hasWords: false };
  }
  if (!('operands' in node)) return termStep(operatorOf(node));
  const steps = node.operands.map(stepOf);
  if (node.kind === 'and') return allOf(steps);
  const mayMatch: Step['mayMatch'] = (summary, hasWord) =>
    steps.some((step) => step.mayMatch(summary, hasWord));
  return { ...anyOf(steps), mayMatch, hasWords: steps.some(({ hasWords }) => hasWords) };
}

function termStep(operator: Operator): Step {
  const { tokens } = operator;
  const mayMatch: Step['mayMatch'] = (summary, hasWord) =>
    hasWord ? tokens.every(hasWord) : operator.columns(summary).length > 0;
  return { ...operator, mayMatch, hasWords: tokens.length > 0 };
}

function allOf(steps: Step[]): Step {
  const ordered = steps.toSorted((a, b) => a.cost - b.cost);
  return {
    ...anyOf(steps),
    select: (segment, rows, project) =>
      ordered.reduce((left, step) => (left.length > 0 ? step.select(segment, left, project) : left), rows),
    mayMatch: (summary, hasWord) => steps.every((step) => step.mayMatch(summary, hasWord)),
    hasWords: steps.some(({ hasWords }) => hasWords),
  };
}
