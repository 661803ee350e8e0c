import { sumBy } from 'es-toolkit';
import type { Millis } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LogPolicy } from '../../policy.js';
import { EVERY_LINE, type LogFilter } from '../../query/filter/log-filter.js';
import { SEND_DELAY } from '../../query/filter/push-times.js';
import { StoredLine, type LineOrigin } from '../../query/found-line.js';
import type { Aggregation, FoundLine, Lacks, Place, ReadStep } from '../../query/project-log.js';
import type { Scanner, ScanRun } from '../../query/scan/ports.js';
import type { SearchBudget } from '../../query/search-budget.js';
import type { BlockDirectory, BlockReader } from '../../storage/blocks/block-reader.js';
import { endOf, mappingOf, type Block, type LineNumber, type LineRange } from '../../storage/blocks/block.js';
import { storedPosition } from '../../storage/blocks/position.js';
import { countWhile } from '../../storage/segments/arrivals.js';
import type { NumberedLines } from '../numbered-lines.js';
import { scanBlocks, type BlockPart, type BlockScan, type PartOwner, type ScanStep } from './block-scan.js';

export interface RedisLinesParts {
  reader: BlockReader;
  scanner: Scanner;
}

const lengthOf = ({ start, end }: LineRange) => end - start;

/** One project's lines in Redis, as its directory stood. */
export class RedisLines implements NumberedLines, PartOwner {
  readonly project: string;
  readonly mapping: string;
  readonly lacks: Lacks = { missingLines: 0, undatedLines: 0 };
  /** Lines that retention removed after the directory was read, and before their turn came. */
  readonly removed: LineRange[] = [];

  /** By block id, so that a block that is met twice counts once. */
  private readonly missing = new Map<string, LineRange>();
  private origin: LineOrigin | undefined;

  constructor(
    readonly parts: RedisLinesParts,
    readonly directory: BlockDirectory,
    readonly settings: LogPolicy,
  ) {
    this.project = directory.project;
    this.mapping = mappingOf(settings);
  }

  get hasLines(): boolean {
    return this.directory.blocks.length > 0;
  }

  countLost(): Promise<number> {
    return Promise.resolve(sumBy(this.removed, lengthOf));
  }

  isMissing(line: LineNumber): boolean {
    return [...this.missing.values()].some(({ start, end }) => start <= line && line < end);
  }

  scan(range: Partial<LineRange>, scan: BlockScan): AsyncGenerator<ScanStep> {
    const parts = this.partsOf(scan.filter, range);
    return scanBlocks(this.parts.scanner, scan.order === 'newest-first' ? parts.reverse() : parts, scan);
  }

  async *down(
    filter: LogFilter,
    end: LineNumber,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<ReadStep> {
    for await (const { found, next } of this.scan({ end }, { filter, budget, limit, order: 'newest-first' }))
      yield { found, rest: next ? this.placeBefore(next.end) : null };
  }

  async *up(
    filter: LogFilter,
    start: LineNumber,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<FoundLine[]> {
    for await (const { found } of this.scan({ start }, { filter, budget, limit, order: 'oldest-first' }))
      yield found;
  }

  placeBefore(end: LineNumber): Place | null {
    const { blocks, first } = this.directory;
    const block = blocks[countWhile(blocks, (each) => each.first < end) - 1];
    if (!block || end <= first) return null;
    return { position: storedPosition(Math.min(end, endOf(block)) - 1), sortTime: block.lastArrival };
  }

  endOfArrivals(before: Millis): Promise<LineNumber> {
    return this.parts.reader.firstArrivedSince(this.directory, before);
  }

  /** The parts of blocks within a range that the filter's times leave, oldest first. */
  partsOf(
    filter: LogFilter,
    { start = 0, end = Infinity }: Partial<LineRange> = {},
    directory = this.directory,
  ): BlockPart[] {
    const { blocks, first } = directory;
    const from = Math.max(start, first);
    const parts: BlockPart[] = [];
    if (from >= end) return parts;
    for (let at = countWhile(blocks, (block) => endOf(block) <= from); at < blocks.length; at++) {
      const block = blocks[at] as Block;
      if (block.first >= end) break;
      const arrivalBefore = filter.byArrival ? arrivalBeforeBlock(blocks, block) : -Infinity;
      const [earliest, latest] = filter.byArrival
        ? [arrivalBefore - SEND_DELAY, block.lastArrival]
        : block.mapping === this.mapping
          ? [block.earliest, block.latest]
          : [-Infinity, Infinity];
      if (latest >= filter.from && earliest <= filter.to)
        parts.push({
          owner: this,
          block,
          arrivalBefore,
          start: Math.max(from, block.first),
          end: Math.min(end, endOf(block)),
        });
    }
    return parts;
  }

  lineOf(number: LineNumber, { bytes, arrivedAt, piped }: ScanRun['found'][number]): FoundLine {
    this.origin ??= { project: this.project, mapper: new LineMapper(this.settings) };
    return new StoredLine(this.origin, bytes, arrivedAt, number, piped);
  }

  /** A block that was merged after the directory was read has its lines in another, under the same numbers. */
  async successorsOf({ block: gone, start, end, arrivalBefore }: BlockPart): Promise<BlockPart[]> {
    const directory = await this.parts.reader.directoryWithout(this.project, gone);
    const kept = Math.min(Math.max(start, directory.first), end);
    if (start < kept) this.removed.push({ start, end: kept });
    const parts = this.partsOf(EVERY_LINE, { start, end }, directory);
    if (kept < end && parts[0]?.start !== kept) {
      this.missing.set(gone.id, { start: Math.max(gone.first, directory.first), end: endOf(gone) });
      this.lacks.missingLines = sumBy([...this.missing.values()], lengthOf);
    }
    return parts.map((part) => ({ ...part, arrivalBefore }));
  }
}

/** One scan for all the projects, from the newest arrivals back. False when lines were not read. */
export async function aggregateInRedis(
  all: readonly RedisLines[],
  { merge, ...scan }: Aggregation,
): Promise<boolean> {
  // Forgets the removals that an earlier question about these lines met.
  for (const { removed } of all) removed.length = 0;
  const parts = all.flatMap((lines) => lines.partsOf(scan.filter).reverse());
  if (all.length > 1) parts.sort((a, b) => b.block.lastArrival - a.block.lastArrival);
  if (!all[0]) return true;
  const steps = scanBlocks(all[0].parts.scanner, parts, { ...scan, order: 'newest-first' });
  for await (const { partials, found, next } of steps) {
    merge(partials, found);
    if (next && scan.budget.spent) return false;
  }
  return all.every(({ lacks }) => lacks.missingLines === 0);
}

/** The last arrival before a block's first. One arrival can fill several blocks, so it may be further back. */
function arrivalBeforeBlock(blocks: readonly Block[], { firstArrival }: Block): Millis {
  const older = blocks[countWhile(blocks, (block) => block.firstArrival < firstArrival) - 1];
  if (!older) return -Infinity;
  return older.lastArrival < firstArrival ? older.lastArrival : older.firstArrival;
}
