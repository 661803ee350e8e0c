import { HOUR, SECOND, type LogGap, type LogTailState } from '@bls/protocol';
import { sumBy, uniqBy } from 'es-toolkit';
import type { Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { compareText } from '../../text/index.js';
import type { Millis } from '../../time/index.js';
import type { QueryParts } from '../query/parts.js';
import type { PipedLine } from '../query/pipeline/pipeline.js';
import { invalidQuery, type Syntax } from '../query/pipeline/syntax.js';
import { writeBookmarks } from '../query/search/bookmarks.js';
import { tailBookmark } from '../query/search/log-page.js';
import { LogTail, type TailEvent } from '../query/tail/log-tail.js';
import type { TailFeed } from '../query/tail/tail-feed.js';
import { LOKI_LIMITS, tooMuch } from './limits.js';
import { logQueryOf, parseLogQl, parseLogQuery, type LogQuery } from './log-query.js';
import { nanosOf, pointOf, pointsOf, streamsOf } from './loki-answers.js';
import { LokiReader, type LinesRequest, type Steps } from './loki-reader.js';
import { metricQueryOf } from './metric-query.js';
import { constantSeries, type Series } from './series.js';

/** A time can lie between two milliseconds. */
export interface LokiRange {
  start?: Millis;
  end?: Millis;
  since?: Millis;
}

type LinesQuery = LokiRange & Pick<LinesRequest, 'limit' | 'direction'> & { query: string };

interface LokiTailViewer {
  signal: { readonly aborted: boolean };
  send: (message: string) => Promise<void>;
}

/** Without a step, a range has about this many. */
const USUAL_STEPS = 250;
const ALL_LINES: LogQuery = { selector: [], stages: [] };

const success = (data: unknown) => ({ status: 'success', data });
const selecting = (query = '') => (/^\s*(\{\s*\}\s*)?$/.test(query) ? ALL_LINES : parseLogQuery(query));

/** The routes of Loki's reading API. Each gives its answer in Loki's form. */
export class LokiQueries {
  constructor(private readonly parts: QueryParts & { feed: TailFeed; now: () => Millis }) {}

  async range(caller: Caller, request: LinesQuery & { step?: Millis }, categorizes = false): Promise<object> {
    const [{ first }, range] = [parseLogQl(request.query), this.rangeOf(request)];
    if (first.name === 'LogExpr') {
      const lines = await this.reader(caller).lines(logQueryOf(first), { ...request, ...range });
      // Grafana must meet the flags before the lines.
      const encodingFlags = categorizes ? ['categorize-labels'] : undefined;
      return success({
        resultType: 'streams',
        encodingFlags,
        result: streamsOf(lines, categorizes),
        stats: {},
      });
    }
    const { from, to } = range;
    const { step = Math.max(Math.floor((to - from) / USUAL_STEPS / SECOND), 1) * SECOND } = request;
    if ((to - from) / step > LOKI_LIMITS.points)
      throw invalidField('step', `A series has at most ${LOKI_LIMITS.points} points. Use a longer step.`);
    // As Loki does, this widens the range to multiples of the step.
    const start = Math.floor((request.start ?? from) / step) * step;
    return this.metric(caller, first, { start, step, count: Math.ceil((to - start) / step) + 1 }, 'matrix');
  }

  async instant(
    caller: Caller,
    { query, time = this.parts.now() }: { query: string; time?: Millis },
  ): Promise<object> {
    const { first } = parseLogQl(query);
    if (first.name === 'LogExpr')
      throw invalidQuery('A query for lines needs a range of time. Use query_range.');
    return this.metric(caller, first, { start: Math.floor(time), step: 1, count: 1 }, 'vector');
  }

  /** The names of the labels, or the values of one. */
  async labels(caller: Caller, request: LokiRange & { query?: string }, name?: string): Promise<object> {
    const labels = (await this.streams(caller, request, [request.query])).flat();
    const texts = labels.flatMap(([own, value]) => (name === undefined ? own : own === name ? value : []));
    return success([...new Set(texts)].sort());
  }

  async series(caller: Caller, request: LokiRange, selectors: readonly string[]): Promise<object> {
    const streams = await this.streams(caller, request, selectors.length > 0 ? selectors : ['']);
    return success(streams.map((labels) => Object.fromEntries(labels)));
  }

  async stats(caller: Caller, request: LokiRange & { query: string }): Promise<object> {
    const reader = this.reader(caller);
    const [{ selector }, range] = [selecting(request.query), this.rangeOf(request)];
    const totals = (value?: 'bytes') => reader.totals({ selector, stages: [] }, range, 'stream', value);
    const total = (all: Series[]) => sumBy(all, ({ points }) => points[0] ?? 0);
    const [lines, bytes] = [await totals(), await totals('bytes')];
    return { streams: lines.length, chunks: 0, entries: total(lines), bytes: total(bytes) };
  }

  /** The bytes of the largest series, by the labels asked for or else by those of the selector. */
  async volume(
    caller: Caller,
    request: LokiRange & { query: string; limit: number; targetLabels?: string },
  ): Promise<object> {
    const [{ selector }, range] = [selecting(request.query), this.rangeOf(request)];
    const targets = request.targetLabels?.split(',').filter(Boolean) ?? [];
    const names = [...new Set(targets.length > 0 ? targets : selector.map(({ name }) => name))];
    const present = targets.map((name) => ({ name, operator: '!=', value: '' }) as const);
    const query = { selector: [...selector, ...present], stages: [] };
    const grouping = names.length > 0 ? { names, without: false } : 'stream';
    const all = await this.reader(caller).totals(query, range, grouping, 'bytes');
    const result = all
      .sort((a, b) => (b.points[0] ?? 0) - (a.points[0] ?? 0))
      .slice(0, request.limit)
      .map(({ labels, points }) => ({
        metric: Object.fromEntries(labels),
        value: pointOf(range.to, points[0] ?? 0),
      }));
    return success({ resultType: 'vector', result, stats: {} });
  }

  /** Refuses a bad request at once. What it gives sends the last lines, and then each new one. */
  async tail(caller: Caller, request: Omit<LinesQuery, 'direction'>) {
    const [reader, query] = [this.reader(caller), parseLogQuery(request.query)];
    const { logs, project, pipeline } = await reader.open(query);
    const after = logs.length > 0 ? writeBookmarks('tail', logs.map(tailBookmark)) : undefined;
    const tail = await LogTail.open(this.parts.feed, caller, { project, pipeline, after });
    const { from } = this.rangeOf(request);
    const last = await reader.lines(query, {
      from,
      to: Infinity,
      limit: request.limit,
      direction: 'backward',
    });
    return async ({ signal, send }: LokiTailViewer) => {
      if (last.length > 0) await send(JSON.stringify({ streams: streamsOf(last.splice(0).reverse()) }));
      await tail.run({
        signal,
        send: async (events) =>
          events.some(({ event }) => event) ? send(this.messageOf(events)) : undefined,
      });
    };
  }

  private async streams(caller: Caller, range: LokiRange, selectors: readonly (string | undefined)[]) {
    const [reader, found] = [this.reader(caller), [] as Series[][]];
    for (const each of selectors)
      found.push(await reader.totals(selecting(each), this.rangeOf(range), 'stream'));
    return uniqBy(found.flat(), ({ labels }) => JSON.stringify(labels)).map(({ labels }) => labels);
  }

  private messageOf(events: readonly TailEvent[]): string {
    const dataOf = <Data>(name: TailEvent['event']) =>
      events.flatMap(({ event, data = '' }) => (event === name ? (JSON.parse(data) as Data) : []));
    // Loki's tail cannot say that it has stalled, so it ends with the cause.
    const [stalled] = dataOf<LogTailState>('state').flatMap((state) => state.stalled);
    if (stalled) throw new Refusal('unavailable', stalled.code, stalled.detail);
    const dropped = dataOf<LogGap>('gap').map(({ project }) => ({
      labels: { project },
      timestamp: nanosOf(this.parts.now()),
    }));
    return JSON.stringify({ streams: streamsOf(dataOf<PipedLine>('log')), dropped_entries: dropped });
  }

  private async metric(caller: Caller, syntax: Syntax, steps: Steps, resultType: 'vector' | 'matrix') {
    const [reader, query] = [this.reader(caller), metricQueryOf(syntax)];
    const value = await reader.value(query, steps);
    if (typeof value === 'number' && resultType === 'vector')
      return success({ resultType: 'scalar', result: pointOf(steps.start, value), stats: {} });
    const all = typeof value === 'number' ? constantSeries(value, steps.count) : value;
    const shown = all.filter(({ points }) => points.some((point) => point !== undefined));
    if (shown.length > LOKI_LIMITS.series)
      throw tooMuch(`The answer has more than ${LOKI_LIMITS.series} series.`);
    const isOrdered =
      resultType === 'vector' && query.kind === 'aggregation' && /^sort|k$/.test(query.operator);
    if (!isOrdered) shown.sort((a, b) => compareText(String(a.labels), String(b.labels)));
    const result: object[] = [];
    await reader.budget.each(shown, (series) => {
      const [metric, values] = [Object.fromEntries(series.labels), pointsOf(series, steps)];
      result.push(resultType === 'matrix' ? { metric, values } : { metric, value: values[0] });
    });
    return success({ resultType, result, stats: {} });
  }

  private rangeOf({ start, end = this.parts.now(), since = HOUR }: LokiRange): { from: Millis; to: Millis } {
    start ??= Math.min(end, this.parts.now()) - since;
    if (start > end) throw invalidField('start', 'start is later than end. Swap them.');
    return { from: Math.ceil(start), to: Math.ceil(end) };
  }

  private reader(caller: Caller): LokiReader {
    return new LokiReader(this.parts, caller);
  }
}
