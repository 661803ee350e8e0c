import type { LogLine, LogsPage, LogsQuery, LogTailEvents, LogTailState, MissingLines } from '@bls/protocol';
import type { Subscription } from '../api/event-stream.js';
import { ApiFailure } from '../api/failure.js';
import { serverNow } from '../time/server-clock.js';
import { gapRow, joinedByTime, rowOf, within, type LogRow } from './log-rows.js';

export const PAGE = 200;
/** The most pages that are passed over in one go, on the way from the newest line to the rows shown. */
const MOST_PASSED_PAGES = 250;
const DRAW_EVERY = 100;
const RETRY_AFTER = 2000;
/** The most that the page holds at once. Rows beyond it are read again when the viewer returns to them. */
const SHOWN = { rows: 5000, size: 16_000_000 };
/** The most that is kept of the lines that arrive while paused. */
const HELD = { rows: 2000, size: 4_000_000 };

/** The routes behind one search. */
export interface FeedSource {
  /** The filters and the range, as of now. */
  query: () => LogsQuery;
  page: (query: LogsQuery, signal: AbortSignal) => Promise<LogsPage>;
  /** Absent for a range that is over. The tail knows no range, so the feed applies it. */
  tail?: (subscription: Omit<Subscription<LogTailEvents>, 'path' | 'query'>) => void;
}

export interface FeedState {
  /** Oldest first. */
  rows: LogRow[];
  loaded: boolean;
  loading: boolean;
  /** What lies before the first row. */
  older: 'more' | 'unfinished' | 'none';
  tail: 'off' | 'too-many' | 'live' | 'reconnecting';
  /** The projects whose new lines the service cannot read, although the tail is connected. */
  stalled: LogTailState['stalled'];
  /** Stored lines that the pages so far could not read. */
  missing: MissingLines[];
  paused: boolean;
  /** Lines that came while paused. */
  waiting: number;
  /** The rows no longer reach the newest line. `loadNewer` reads on, and `resume` starts the search again. */
  detached: boolean;
  failure: Error | null;
  tailFailure: Error | null;
}

const INITIAL: FeedState = {
  rows: [],
  loaded: false,
  loading: false,
  older: 'more',
  tail: 'off',
  stalled: [],
  missing: [],
  paused: false,
  waiting: 0,
  detached: false,
  failure: null,
  tailFailure: null,
};

/** The lines of one search: pages towards the past, and the tail towards the future. */
export class LogFeed {
  private state = INITIAL;
  private onChange = () => {};
  private run = new AbortController();
  private following = new AbortController();
  private newestQuery: LogsQuery = {};
  private olderQuery: LogsQuery = {};
  /** How many of the rows shown `olderQuery` must pass before its lines are older than they are. */
  private rowsToPass = 0;
  /** The requests for the pages that were dropped from the newer end. The nearest is last. */
  private newerQueries: LogsQuery[] = [];
  private arrived: LogRow[] = [];
  private arrivals = 0;

  constructor(private readonly source: FeedSource) {}

  readonly current = (): FeedState => this.state;

  /** The feed reads only while it has a subscriber. */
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
    if (this.state.older === 'none') return;
    await this.load(async (signal) => {
      for (let passed = 0; passed < MOST_PASSED_PAGES; passed++) {
        const query = this.olderQuery;
        const page = await this.source.page(query, signal);
        if (signal.aborted || query !== this.olderQuery) return;
        const { loaded } = this.state;
        const added = this.prepend(page, query);
        if (!loaded) this.followFrom(page.tailFrom);
        if (added > 0 || this.state.older !== 'more') return;
      }
      this.set({ older: 'unfinished' });
    });
  }

  /** Gives the number of new rows. */
  private prepend(page: LogsPage, query: LogsQuery): number {
    const { rows: shown, detached, missing } = this.state;
    const known = new Set(shown.map(({ place }) => place));
    const older = rowsOf(page, query).filter(({ place }) => {
      if (known.has(place)) this.rowsToPass--;
      return !known.has(place) && this.rowsToPass <= 0;
    });
    const all = [...older.reverse(), ...shown];
    const rows = within(SHOWN, all, 'oldest');
    const dropped = all.slice(rows.length).flatMap((row) => row.page ?? []);
    this.newerQueries.push(...dropped.reverse());
    this.olderQuery = { ...query, cursor: page.nextCursor ?? undefined };
    this.set({
      rows,
      loaded: true,
      missing: mostMissing([...missing, ...(page.missing ?? [])]),
      older: page.nextCursor === null ? 'none' : page.unfinished ? 'unfinished' : 'more',
      detached: detached || rows !== all,
    });
    return older.length;
  }

  /** Adds the lines that follow the last row. With the newest of them, the feed follows the tail again. */
  async loadNewer(): Promise<void> {
    if (!this.state.detached) return;
    await this.load(async (signal) => {
      const start = this.newerQueries.at(-1) ?? this.newestQuery;
      const { pages, tailFrom } = await this.readDownToShown(start, signal);
      if (signal.aborted) return;
      const passed = pages.filter(({ rows }) => rows === null).map(({ query }) => query);
      this.newerQueries.splice(-1, 1, ...passed.filter(({ cursor }) => cursor));
      this.append(pages.flatMap(({ rows }) => rows ?? []).reverse());
      if (start.cursor || passed.length > 0) return;
      [this.arrived, this.arrivals] = [[], 0];
      this.set({ detached: false, waiting: 0 });
      this.followFrom(tailFrom);
    });
  }

  /** Newest first. Only the pages nearest to the rows shown keep their rows. */
  private async readDownToShown(start: LogsQuery, signal: AbortSignal) {
    const known = new Set(this.state.rows.flatMap((row) => ('line' in row ? row.place : [])));
    const pages: { query: LogsQuery; rows: LogRow[] | null }[] = [];
    let [query, toPass, tailFrom] = [start, rowsToPassOf(this.state.rows), null as string | null];
    for (let kept = 0, firstKept = 0; ;) {
      const page = await this.source.page(query, signal);
      tailFrom ??= page.tailFrom;
      const rows = rowsOf(page, query).filter(({ place }) => {
        if (known.has(place)) toPass--;
        return !known.has(place) && toPass > 0;
      });
      pages.push({ query, rows });
      kept += rows.length;
      for (let far; (far = pages[firstKept])?.rows && kept - far.rows.length >= 2 * PAGE; firstKept++)
        [kept, far.rows] = [kept - far.rows.length, null];
      if (toPass <= 0) return { pages, tailFrom };
      if (page.nextCursor === null || pages.length >= MOST_PASSED_PAGES) {
        const metNone = known.size > 0 && toPass === rowsToPassOf(this.state.rows);
        if (metNone || page.nextCursor !== null) rows.push(gapRow({}));
        return { pages, tailFrom };
      }
      query = { ...query, cursor: page.nextCursor };
    }
  }

  /** Runs one read at a time, and repeats it while its failure may clear. */
  private async load(read: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.state.loading) return;
    const { signal } = this.run;
    this.set({ loading: true });
    try {
      await read(signal);
      if (!signal.aborted) this.set({ loading: false, failure: null });
    } catch (error) {
      if (signal.aborted) return;
      this.set({ loading: false, failure: error as Error });
      if (error instanceof ApiFailure && error.mayClear)
        setTimeout(() => signal.aborted || !this.state.failure || void this.load(read), RETRY_AFTER);
    }
  }

  private restart(): void {
    this.run.abort();
    this.run = new AbortController();
    [this.arrived, this.arrivals, this.newerQueries] = [[], 0, []];
    this.newestQuery = { ...this.source.query(), limit: PAGE };
    [this.olderQuery, this.rowsToPass] = [this.newestQuery, 0];
    this.set(INITIAL);
    void this.loadOlder();
  }

  private followFrom(resumeFrom: string | null): void {
    this.following.abort();
    this.following = new AbortController();
    if (!this.source.tail) return;
    if (resumeFrom === null) return this.set({ tail: 'too-many' });
    const arrive = (row: LogRow) => {
      this.arrivals++;
      if (!this.state.detached) this.arrived.push(row);
    };
    this.source.tail({
      resumeFrom,
      signal: AbortSignal.any([this.run.signal, this.following.signal]),
      on: {
        log: (line) => isInRange(line, this.source.query()) && arrive(rowOf(line)),
        gap: (gap) => arrive(gapRow(gap)),
        state: ({ stalled }) => this.set({ stalled }),
      },
      onConnection: (failure) =>
        this.set({
          tailFailure: failure,
          stalled: [],
          tail: !failure ? 'live' : failure.mayClear ? 'reconnecting' : 'off',
        }),
    });
  }

  private draw(): void {
    const { paused, detached, waiting } = this.state;
    if (paused || detached) {
      const overflows = within(HELD, this.arrived, 'newest') !== this.arrived;
      if (overflows) this.arrived = [];
      if (this.arrivals !== waiting) this.set({ waiting: this.arrivals, detached: detached || overflows });
    } else if (this.arrived.length > 0) {
      this.append(this.arrived, joinedByTime);
      [this.arrived, this.arrivals] = [[], 0];
    }
  }

  private append(newer: LogRow[], join = (older: LogRow[], added: LogRow[]) => [...older, ...added]): void {
    const all = join(this.state.rows, newer);
    const rows = within(SHOWN, all, 'newest');
    if (rows === all) return this.set({ rows });

    // The cursor lay before the rows that were just dropped. Rows from the tail have none, and their times can be
    // in any order, so they are found again from the newest line.
    const page = rows.find((row) => row.page)?.page;
    [this.olderQuery, this.rowsToPass] = page ? [page, 0] : [{ ...this.newestQuery }, rowsToPassOf(rows)];
    this.set({ rows, older: 'more' });
  }

  private set(changes: Partial<FeedState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}

/** The tail and the pages can order two projects' lines differently, so one known row does not show the place. */
function rowsToPassOf(rows: LogRow[]): number {
  return Math.min(PAGE, rows.filter((row) => 'line' in row).length) || Infinity;
}

function isInRange({ timestamp }: LogLine, { from, to, byArrival }: LogsQuery): boolean {
  // A line from the tail has just arrived.
  const time = byArrival ? serverNow() : Date.parse(timestamp);
  return !(time < Date.parse(String(from)) || time > Date.parse(String(to)));
}

/** Newest first. */
function rowsOf({ logs, gap, missing }: LogsPage, query: LogsQuery): LogRow[] {
  const rows = logs
    .map(rowOf)
    .map((row, index) => (index === 0 && query.cursor ? { ...row, page: query } : row));
  // Lines that could not be read lie anywhere in the page, so a notice tells of them.
  return gap && !missing ? [gapRow({}), ...rows] : rows;
}

/** Two pages can report the same lines, so each project's largest count is what is certain. */
function mostMissing(reports: MissingLines[]): MissingLines[] {
  const ascending = reports.toSorted((a, b) => a.count - b.count);
  return [...new Map(ascending.map((report) => [report.project, report])).values()];
}
