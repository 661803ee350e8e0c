import type { Millis } from '../../../time/index.js';
import { plainText } from '../colour.js';
import { bodyOf, programOf, sourceOf, type Entry } from '../entry.js';
import { ENTRY_SEPARATOR, joinEntries } from '../joined-entries.js';
import { MAX_LINE_BYTES } from '../line-limit.js';
import { LineMapper } from '../line-mapper.js';
import type { LineSettings } from '../line-settings.js';
import { compilePattern, type Pattern } from '../pattern.js';
import { expectsMore, firstState, nextState, type TraceState } from './trace-state.js';

/** Past this, or past the size of a line, the next entry starts another event. */
export const MAX_EVENT_ENTRIES = 1000;
/** An exception can have no frames, so only this many plain lines after its name are taken as its message. */
const MAX_MESSAGE_LINES = 30;

/** An entry, and where it came among the others. */
export interface PlacedEntry {
  entry: Entry;
  bytes: Uint8Array;
  arrivedAt: Millis;
  /** Counts the entries given to the joiner. */
  order: number;
}

export interface JoinedEvent {
  entries: PlacedEntry[];
  /** Its whole lines: the entries, with partial ones put together. */
  lines: Entry[];
}

interface Source {
  event: JoinedEvent | null;
  state: TraceState;
  /** The lines that have continued the event without changing its state. */
  linesInState: number;
  size: number;
  /** The parts so far of a line that the runtime split. */
  parts: PlacedEntry[];
}

/** Groups entries into events: the parts of a split line, and the lines of a stack trace. Each source is followed apart. */
export class EventJoiner {
  readonly mapper: LineMapper;

  /** In the order of their first entries. */
  private readonly events: JoinedEvent[] = [];
  private readonly sources = new Map<string, Source>();
  /** The source of each output's newest line. One output has several when prefixes name their programs. */
  private readonly latest = new Map<string, Source>();
  private readonly start: Pattern | 'auto' | 'off';
  private count = 0;

  constructor(settings: LineSettings) {
    const { multiline } = settings;
    this.mapper = new LineMapper(settings);
    this.start = multiline === 'auto' || multiline === 'off' ? multiline : compilePattern(multiline);
  }

  addAll(lines: readonly Uint8Array[], firstArrival: Millis, laterArrival = firstArrival): void {
    lines.forEach((bytes, index) => this.add(bytes, index === 0 ? firstArrival : laterArrival));
  }

  private add(bytes: Uint8Array, arrivedAt: Millis): void {
    const entry = this.mapper.entryOf(bytes);
    const placed = { entry, bytes, arrivedAt, order: this.count++ };
    // Most lines are JSON, and nothing waits for them.
    if (entry.fields && this.sources.size === 0 && typeof this.start === 'string') {
      this.events.push({ entries: [placed], lines: [entry] });
      return;
    }

    const source = this.sourceFor(entry);
    if (source.parts.length > 0 && !fits(source.parts.length + 1, sizeOf([...source.parts, placed])))
      this.endLine(source);
    // An array that grew by `push` has room for many more, and each event keeps its array.
    source.parts = source.parts.length === 0 ? [placed] : [...source.parts, placed];
    if (!entry.partial) this.endLine(source);
  }

  /**
   * Gives the events, oldest first. `mayWait` is asked of each that may yet go on, with its entries. Those that
   * wait are given apart, for a later joiner to take up again.
   */
  finish(mayWait: (entries: readonly PlacedEntry[]) => boolean = () => false): {
    events: JoinedEvent[];
    open: PlacedEntry[][];
  } {
    const open: PlacedEntry[][] = [];
    const waiting = new Set<JoinedEvent>();
    for (const source of this.sources.values()) {
      const { event, parts } = source;
      const goesOn = event && (typeof this.start !== 'string' || expectsMore(source.state));
      const entries = [...(goesOn ? event.entries : []), ...parts];
      if (entries.length > 0 && mayWait(entries)) {
        open.push(entries);
        if (goesOn) waiting.add(event);
      } else if (parts.length > 0) this.endLine(source);
    }
    const events = this.events.filter((event) => !waiting.has(event));
    return { events: this.sources.size > 0 ? events.sort(byOrder) : events, open };
  }

  /** A line with no prefix follows the newest line of its output. */
  private sourceFor(entry: Entry): Source {
    const output = sourceOf(entry);
    const latest = this.latest.get(output);
    if (latest && (!entry.prefix || latest.parts.length > 0 || this.start !== 'auto')) return latest;
    const name = `${output} ${programOf(entry)}`;
    const source = this.sources.get(name) ?? {
      event: null,
      state: 'text',
      linesInState: 0,
      size: 0,
      parts: [],
    };
    this.sources.set(name, source);
    this.latest.set(output, source);
    return source;
  }

  private endLine(source: Source): void {
    const { event, parts } = source;
    const line = this.mapper.joinPartial(parts.map(({ entry }) => entry));
    const size = sizeOf(parts);
    source.parts = [];

    const body = this.start === 'auto' ? bodyOf(line) : line;
    const next = {
      text: body.fields ? body.text : plainText(body.text).trimEnd(),
      hasOuterLevel: line.envelopes.some(({ outer }) => outer.level !== null),
      parse: () => this.mapper.parse(body),
    };
    const hasRoom = event && fits(event.entries.length + parts.length, source.size + size);
    const state = hasRoom ? this.continued(source.state, body, next) : null;
    if (event && state) {
      event.entries.push(...parts);
      event.lines.push(line);
      source.size += size;
      source.linesInState = state === source.state ? source.linesInState + 1 : 0;
      const endsMessage = state === 'qualified-exception' && source.linesInState >= MAX_MESSAGE_LINES;
      source.state = endsMessage ? 'frames' : state;
    } else {
      const started = { entries: parts, lines: [line] };
      this.events.push(started);
      const isWhole = this.start === 'off' || (this.start === 'auto' && body.fields !== null);
      source.event = isWhole ? null : started;
      source.size = size;
      source.linesInState = 0;
      source.state = isWhole || this.start !== 'auto' ? 'text' : firstState(next);
    }
    // A line that lost its last part ends its event, or it would take in the next line when it is read again.
    if (parts[parts.length - 1]?.entry.partial) source.event = null;
  }

  private continued(
    state: TraceState,
    line: Entry,
    next: Parameters<typeof nextState>[1],
  ): TraceState | null {
    if (typeof this.start !== 'string') return this.start.test(next.text) ? null : state;
    return line.fields && line.text[0] === '{' ? null : nextState(state, next);
  }
}

/** The stored form of these entries. */
export function bytesOfEntries(entries: readonly PlacedEntry[]): Uint8Array {
  return joinEntries(entries.map(({ bytes }) => bytes));
}

/** For a reader of a list: the indexes of each event's entries, oldest event first. Nothing waits. */
export function groupEntries(lines: readonly Uint8Array[], settings: LineSettings): number[][] {
  const joiner = new EventJoiner(settings);
  joiner.addAll(lines, 0);
  return joiner.finish().events.map(({ entries }) => entries.map(({ order }) => order));
}

export function sizeOf(entries: readonly PlacedEntry[]): number {
  return entries.reduce((size, { bytes }) => size + bytes.length + ENTRY_SEPARATOR.length, 0);
}

function fits(entries: number, size: number): boolean {
  return entries <= MAX_EVENT_ENTRIES && size <= MAX_LINE_BYTES;
}

function byOrder(a: JoinedEvent, b: JoinedEvent): number {
  return (a.entries[0]?.order ?? 0) - (b.entries[0]?.order ?? 0);
}
