import { range } from 'es-toolkit';
import type { Millis } from '../../../time/index.js';
import { latin1 } from '../../line/bytes.js';
import { joinEntries } from '../../line/joined-entries.js';
import type { LineSettings } from '../../line/line-settings.js';
import type { MappedLine, PlacedLine } from '../../line/mapped-line.js';
import { groupEntries } from '../../line/multiline/event-joiner.js';
import { placeLine, type LineOrigin } from '../../query/found-line.js';
import type { PipedLine } from '../../query/pipeline/pipeline.js';
import type { FoundLine } from '../../query/project-log.js';
import { neighbourTimes } from '../../query/scan/segment-cache.js';
import type { ListEntry } from '../../storage/ports.js';
import { countWhile } from '../../storage/segments/arrivals.js';
import type { ListPositions } from './list-position.js';

export interface ListOrigin extends LineOrigin {
  settings: LineSettings;
  /** The time of reading. */
  now: Millis;
}

/** Enough of a JSON entry to tell one logger's first key from a shipper's. */
const TELLING_BYTES = 7;

/** A window of a list as lines: the entries of a stack trace are joined. Lines are in the order of their first entries. */
export class ListPage {
  readonly lines: readonly Uint8Array[];
  /** For each line, the window's indexes of its entries. */
  readonly groups: number[][];
  private readonly mapped: MappedLine[] = [];
  private knownTimes: (Millis | null)[] | undefined;
  private reach: number[] | undefined;

  /** Entries before `from` are not joined to any other. */
  constructor(
    readonly origin: ListOrigin,
    readonly positions: ListPositions,
    from = 0,
  ) {
    const { lines } = positions.window;
    this.groups = lines.map((_, index) => [index]);
    this.lines = lines;
    if (!mayJoin(origin, lines)) return;

    const joined = groupEntries(lines.slice(from), origin.settings);
    this.groups = this.groups
      .slice(0, from)
      .concat(joined.map((group) => group.map((index) => from + index)));
    this.lines = this.groups.map((group) => joinEntries(group.map((index) => lines[index] as Uint8Array)));
  }

  get count(): number {
    return this.groups.length;
  }

  /** How many lines start before this entry. */
  linesBefore(entry: number): number {
    return countWhile(this.groups, ([first = 0]) => first < entry);
  }

  lineHolding(entry: number): number {
    return this.groups.findIndex((group) => group.includes(entry));
  }

  /** Whether the entries of all earlier lines come before those of this one. */
  canSplitBefore(line: number): boolean {
    let last = -1;
    this.reach ??= this.groups.map((group) => (last = Math.max(last, group.at(-1) ?? 0)));
    return (this.reach[line - 1] ?? -1) < this.firstEntryOf(line);
  }

  firstEntryOf(line: number): number {
    return this.groups[line]?.[0] ?? this.positions.window.lines.length;
  }

  /** By line. All are null when no line of the page names a time. */
  get times(): (Millis | null)[] {
    return (this.knownTimes ??= neighbourTimes(this.groups.map((_, line) => this.map(line).time)));
  }

  map(line: number): MappedLine {
    return (this.mapped[line] ??= this.origin.mapper.map(this.lines[line] as Uint8Array, this.origin.now));
  }

  found(line: number, piped?: PipedLine): FoundLine {
    return new ListedLine(this, line, piped);
  }

  foundBetween(start: number, end: number): FoundLine[] {
    return range(start, Math.min(end, this.count)).map((line) => this.found(line));
  }
}

export class ListedLine implements FoundLine {
  private placed: PlacedLine | undefined;

  constructor(
    private readonly page: ListPage,
    private readonly index: number,
    readonly piped: PipedLine | undefined,
  ) {}

  get bytes(): Uint8Array {
    return this.page.origin.mapper.masked(this.page.lines[this.index] as Uint8Array);
  }

  get line(): PlacedLine {
    if (this.placed) return this.placed;
    const { page, index } = this;
    const [{ project, now }, mapped] = [page.origin, page.map(index)];
    const arrivedAt = mapped.time === null ? (page.times[index] ?? now) : now;
    const position = page.positions.tailPosition(page.firstEntryOf(index));
    return (this.placed = placeLine(mapped, project, position, arrivedAt));
  }

  get entries(): ListEntry[] {
    const { start, lines } = this.page.positions.window;
    return (this.page.groups[this.index] ?? []).map((at) => ({
      index: start + at,
      bytes: lines[at] as Uint8Array,
    }));
  }

  get position(): string {
    return this.page.positions.position(this.page.firstEntryOf(this.index));
  }

  /** The entry before the next line's first, so that no later line is skipped. */
  get tailPosition(): string {
    return this.page.positions.tailPosition(this.page.firstEntryOf(this.index + 1) - 1);
  }

  get sortTime(): Millis {
    return this.line.time ?? this.line.arrivedAt;
  }
}

/** False for plain JSON lines, which a search can then pass over without parsing them. One of each kind is parsed. */
export function mayJoin({ mapper, settings }: ListOrigin, lines: readonly Uint8Array[]): boolean {
  if (settings.multiline !== 'auto' && settings.multiline !== 'off') return true;
  const seen = new Set<string>();
  return lines.some((bytes) => {
    const start = latin1(bytes.subarray(0, TELLING_BYTES));
    if (seen.has(start)) return false;
    seen.add(start);
    const { fields, envelopes } = mapper.entryOf(bytes);
    return envelopes.length > 0 || (fields === null && settings.multiline === 'auto');
  });
}
