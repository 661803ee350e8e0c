import type { LogFilterQuery, LogsQuery, LogTailEvents } from '@bls/protocol';
import { follow } from '../api/event-stream.js';
import { ApiFailure } from '../api/failure.js';
import { read } from '../api/reads.js';
import { serverNow } from '../time/server-clock.js';
import { boundsOf, type TimeRange } from '../time/time-range.js';
import { gapRow, rowOf, within, type LogRow } from './log-rows.js';

const PAGE = 200;
const DRAW_EVERY = 100;
const RETRY_AFTER = 2000;
/** All that the page ever holds, however fast lines come. */
const SHOWN = { rows: 5000, size: 16_000_000 };
const HELD = { rows: 2000, size: 4_000_000 };

export interface FeedState {
  /** Oldest first. */
  rows: LogRow[];
  loaded: boolean;
  loading: boolean;
  /** What lies before the first row. */
  older: 'more' | 'unfinished' | 'none';
  tail: 'off' | 'too-many' | 'live' | 'reconnecting';
  paused: boolean;
  /** Lines that came while paused. */
  waiting: number;
  /** The rows no longer reach the newest line, so going there means reading afresh. */
  detached: boolean;
  failure: Error | null;
}

const FRESH: FeedState = {
  rows: [],
  loaded: false,
  loading: false,
  older: 'more',
  tail: 'off',
  paused: false,
  waiting: 0,
  detached: false,
  failure: null,
};

/** The lines of one search: pages towards the past, and the tail towards the future. */
export class LogFeed {
  private state = FRESH;
  private onChange = () => {};
  private run = new AbortController();
  private olderQuery: LogsQuery = {};
  private arrived: LogRow[] = [];
  private arrivals = 0;

  constructor(
    private readonly filter: LogFilterQuery,
    private readonly range: TimeRange,
  ) {}

  readonly current = (): FeedState => this.state;

  /** It works for as long as someone listens. */
  readonly subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    this.restart();
    const timer = setInterval(() => this.draw(), DRAW_EVERY);
    return () => {
      clearInterval(timer);
      this.run.abort();
    };
  };

  pause(): void {
    if (!this.state.paused) this.set({ paused: true });
  }

  resume(): void {
    if (this.state.detached) this.restart();
    else if (this.state.paused) this.set({ paused: false, waiting: 0 });
  }

  async loadOlder(): Promise<void> {
    if (this.state.loading || this.state.older === 'none') return;
    const { signal } = this.run;
    const query = this.olderQuery;
    this.set({ loading: true });
    try {
      const page = await read('/api/logs', query, signal);
      if (signal.aborted) return;
      if (query !== this.olderQuery) return this.set({ loading: false });
      const { rows: shown, loaded, detached } = this.state;
      const known = new Set(shown.map(({ key }) => key));
      const older = page.logs
        .map(rowOf)
        .filter(({ key }) => !known.has(key))
        .reverse();
      const all = [...older, ...(page.gap ? [gapRow({})] : []), ...shown];
      const rows = within(SHOWN, all, 'oldest');
      this.olderQuery = { ...query, cursor: page.nextCursor ?? undefined };
      this.set({
        rows,
        loaded: true,
        loading: false,
        failure: null,
        older: page.nextCursor === null ? 'none' : page.unfinished ? 'unfinished' : 'more',
        detached: detached || rows !== all,
      });
      if (!loaded && !this.range.to) this.followFrom(page.tailFrom, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.set({ loading: false, failure: error as Error });
      if (error instanceof ApiFailure && error.passing)
        setTimeout(() => signal.aborted || void this.loadOlder(), RETRY_AFTER);
    }
  }

  private restart(): void {
    this.run.abort();
    this.run = new AbortController();
    [this.arrived, this.arrivals] = [[], 0];
    this.olderQuery = { ...this.filter, ...boundsOf(this.range, serverNow()), limit: PAGE };
    this.set(FRESH);
    void this.loadOlder();
  }

  private followFrom(resumeFrom: string | null, signal: AbortSignal): void {
    if (resumeFrom === null) return this.set({ tail: 'too-many' });
    const arrive = (row: LogRow) => {
      this.arrivals++;
      if (!this.state.detached) this.arrived.push(row);
    };
    void follow<LogTailEvents>({
      path: '/api/logs/tail',
      query: this.filter,
      resumeFrom,
      signal,
      on: { log: (line) => arrive(rowOf(line)), gap: (gap) => arrive(gapRow(gap)) },
      onConnection: (failure) =>
        this.set({ failure, tail: !failure ? 'live' : failure.passing ? 'reconnecting' : 'off' }),
    });
  }

  private draw(): void {
    const { paused, detached, waiting, rows: shown } = this.state;
    if (paused || detached) {
      const overflows = within(HELD, this.arrived, 'newest') !== this.arrived;
      if (overflows) this.arrived = [];
      if (this.arrivals !== waiting) this.set({ waiting: this.arrivals, detached: detached || overflows });
      return;
    }
    if (this.arrived.length === 0) return;
    const all = [...shown, ...this.arrived];
    [this.arrived, this.arrivals] = [[], 0];
    const rows = within(SHOWN, all, 'newest');
    if (rows === all) return this.set({ rows });

    // The cursor lay before the rows that were just let go, so older lines are found again by time.
    const times = rows.slice(0, PAGE).flatMap((row) => ('line' in row ? Date.parse(row.line.timestamp) : []));
    const from = Date.parse(String(this.olderQuery.from)) || 0;
    this.olderQuery = { ...this.olderQuery, cursor: undefined, to: Math.max(from, ...times) };
    this.set({ rows, older: 'more' });
  }

  private set(changes: Partial<FeedState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}
