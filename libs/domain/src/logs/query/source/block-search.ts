import { LOG_LEVELS } from '@bls/protocol';
import { Refusal } from '../../../refusal/index.js';
import type { LineSettings } from '../../line/line-settings.js';
import { mappingOf, summaryHolds } from '../../storage/blocks/block-mapping.js';
import { countWhile } from '../../storage/blocks/arrivals.js';
import type { BlockDirectory, BlockReader } from '../../storage/blocks/block-reader.js';
import { forEachPoint, timesHold, type BlockSummary } from '../../storage/blocks/block-summary.js';
import { endOf, type Block, type LineNumber, type LineRange } from '../../storage/blocks/block.js';
import type { BlockScanner } from '../ports.js';
import { mayHoldTerms, onlyTerms, type LogFilter } from '../filter/log-filter.js';
import { selectLines, type LineSelection, type SelectedLines } from '../filter/select-lines.js';
import { needsPoints } from '../aggregate/aggregate-lines.js';
import { ReadAhead } from './read-ahead.js';
import type { SearchBudget } from '../search-budget.js';

export interface BlockQuery {
  filter: LogFilter;
  /** From this line, up to but not including `end`. */
  start: LineNumber;
  end: LineNumber;
  order: 'newest-first' | 'oldest-first';
  gather: LineSelection['gather'];
  /** The most matches wanted from one block. */
  limit: number;
  budget: SearchBudget;
  withPurged?: boolean;
  /** True when it has answered for a block from the summary alone, so the block is not decompressed. */
  answer?(part: BlockPart): boolean;
}

/** The indexes of a block that a query covers. */
export interface BlockPart {
  block: Block;
  summary: BlockSummary;
  start: number;
  end: number;
}

export interface BlockMatches extends SelectedLines {
  block: Block;
  summary: BlockSummary;
}

interface BlockScan {
  block: Block;
  summary: BlockSummary;
  selection: LineSelection;
}

export interface SearchStep {
  /** In the query's order. */
  matches: BlockMatches[];
  /** In a search from the newest: every line from this one on has been looked at. */
  reached: LineNumber;
}

/** Summaries are read for blocks of this much at a time, which keeps each read short. */
const PAGE_BYTES = 4 * 1024 * 1024;
/** Searching a block that is already decompressed takes about this share of the time. */
const OPEN_BLOCK_COST = 0.2;

/** Searches one project's blocks in order: first by their facts, then by their summaries, then by their lines. */
export class BlockSearch {
  private readonly mapping: string;

  constructor(
    private readonly reader: BlockReader,
    private readonly scanner: BlockScanner,
    private readonly directory: BlockDirectory,
    private readonly settings: LineSettings,
    /** By block id, so that a block that is met twice counts once. */
    private readonly missing = new Map<string, { start: LineNumber; end: LineNumber }>(),
    /** Lines that retention removed after the directory was read, and before their turn came. */
    readonly removed: LineRange[] = [],
  ) {
    this.mapping = mappingOf(settings);
  }

  get missingLines(): number {
    return [...this.missing.values()].reduce((total, { start, end }) => total + end - start, 0);
  }

  isMissing(line: LineNumber): boolean {
    return [...this.missing.values()].some(({ start, end }) => start <= line && line < end);
  }

  async *run(query: BlockQuery): AsyncGenerator<SearchStep> {
    const { reader, directory } = this;
    const ahead = new ReadAhead<BlockScan, SearchStep>(query.budget.readAhead, (scans) =>
      this.scanOnThread(scans, query),
    );
    // One object, so that it is sent to a thread once for each batch.
    const terms = onlyTerms(query.filter);
    for (const page of this.pages(query)) {
      const summaries = await reader.summaries(directory.project, page);
      for (const [at, block] of page.entries()) {
        const summary = summaries[at];
        const scan = summary && this.scanFor(block, summary, query, terms);
        if (!summary) ahead.add(this.searchSuccessors(block, query));
        else if (!scan && at < page.length - 1) continue;
        else if (!scan) ahead.add(Promise.resolve([{ matches: [], reached: block.first }]));
        else if (query.budget.fitsMainThread(block.rawBytes * (reader.isOpen(block) ? OPEN_BLOCK_COST : 1)))
          ahead.add(this.scanHere(scan, query));
        else ahead.addToBatch(scan);
        while (ahead.isFull) yield* await ahead.next();
      }
    }
    while (!ahead.isEmpty) yield* await ahead.next();
  }

  private *pages({ filter, start, end, order }: BlockQuery): Generator<Block[]> {
    const { blocks } = this.directory;
    const low = countWhile(blocks, (block) => endOf(block) <= start);
    const high = start < end ? countWhile(blocks, ({ first }) => first < end) : low;
    let page: Block[] = [];
    let [bytes, length] = [0, 2];
    for (let passed = 0; passed < high - low; passed++) {
      const block = blocks[order === 'newest-first' ? high - 1 - passed : low + passed] as Block;
      if (summaryHolds(block, this.mapping) && (block.latest < filter.from || block.earliest > filter.to))
        continue;
      page.push(block);
      bytes += block.bytes;
      if (page.length < length && bytes < PAGE_BYTES) continue;
      yield page;
      [page, bytes, length] = [[], 0, length * 8];
    }
    if (page.length > 0) yield page;
  }

  /** Null when the summary is enough. */
  private scanFor(
    block: Block,
    summary: BlockSummary,
    query: BlockQuery,
    terms: LogFilter,
  ): BlockScan | null {
    const holds = summaryHolds(block, this.mapping);
    if (holds && !query.withPurged && !mayMatch(summary, query.filter)) return null;
    const start = Math.max(query.start - block.first, 0);
    const part = { block, summary, start, end: Math.min(query.end - block.first, block.count) };
    const selection = holds && query.answer?.(part) ? null : this.selectionFor(part, query, terms);
    return selection && { block, summary, selection };
  }

  /** Null when the summary's levels and times leave no line. */
  private selectionFor(
    { block, summary, start, end }: BlockPart,
    query: BlockQuery,
    terms: LogFilter,
  ): LineSelection | null {
    const { filter, limit, gather, withPurged } = query;
    const selection = {
      filter,
      settings: this.settings,
      arrivals: summary.arrivals,
      start,
      end,
      limit,
      gather,
      withPurged,
    };
    if (!summaryHolds(block, this.mapping) || !timesHold(summary, this.settings.zone)) return selection;
    const byTerms = {
      ...selection,
      filter: terms,
      summary: typeof gather === 'object' && needsPoints(gather) ? summary : undefined,
    };
    if (coversBlock(filter, block) && filter.levels.length === LOG_LEVELS.length) return byTerms;

    const among: number[] = [];
    forEachPoint(summary, start, end, (time, level, index) => {
      if (time >= filter.from && time <= filter.to && filter.levels.includes(level)) among.push(index);
    });
    return among.length === 0 ? null : { ...byTerms, among };
  }

  private async scanHere(scan: BlockScan, query: BlockQuery): Promise<SearchStep[]> {
    const lines = await this.reader.lines(this.directory.project, scan.block);
    if (!lines) return this.searchSuccessors(scan.block, query);
    return stepsOf([scan], [selectLines(lines, scan.selection)], query);
  }

  private async scanOnThread(scans: BlockScan[], query: BlockQuery): Promise<SearchStep[]> {
    const { reader, directory } = this;
    const data = await reader.store.data(
      directory.project,
      scans.map(({ block }) => block),
    );
    const tasks = scans.flatMap(({ selection }, at) => (data[at] ? { source: data[at], selection } : []));
    const [{ block }] = scans as [BlockScan];
    try {
      if (tasks.length === scans.length)
        return stepsOf(scans, await this.scanner.scan(tasks, query.budget), query);
    } catch (error) {
      const isBusy = error instanceof Refusal && error.code !== 'newer-format';
      if (isBusy || (scans.length === 1 && (await reader.lines(directory.project, block)))) throw error;
    }
    if (scans.length === 1) return this.searchSuccessors(block, query);
    // One of the blocks is gone or damaged.
    return (await Promise.all(scans.map((scan) => this.scanOnThread([scan], query)))).flat();
  }

  /** A block that was merged after the directory was read has its lines in another, under the same numbers. */
  private async searchSuccessors(gone: Block, query: BlockQuery): Promise<SearchStep[]> {
    const directory = await this.reader.directoryWithout(this.directory.project, gone);
    const start = Math.max(query.start, gone.first, directory.first);
    const end = Math.min(query.end, endOf(gone));
    const search = new BlockSearch(
      this.reader,
      this.scanner,
      directory,
      this.settings,
      this.missing,
      this.removed,
    );
    const asked = Math.max(query.start, gone.first);
    if (asked < Math.min(start, end)) this.removed.push({ start: asked, end: Math.min(start, end) });
    const isLost =
      start < end && !directory.blocks.some((block) => block.first <= start && start < endOf(block));
    if (isLost) this.missing.set(gone.id, { start: Math.max(gone.first, directory.first), end: endOf(gone) });
    const matches = [];
    for await (const step of search.run({ ...query, start, end, limit: Infinity }))
      matches.push(...step.matches);
    return [{ matches, reached: gone.first }];
  }
}

/** A step for each block. Blocks that share one aggregate share one step. */
function stepsOf(scans: BlockScan[], selected: SelectedLines[], { gather, limit }: BlockQuery): SearchStep[] {
  const matches = scans.map(({ block, summary }, at) => ({
    ...(selected[at] as SelectedLines),
    block,
    summary,
  }));
  if (typeof gather === 'object')
    return [{ matches, reached: Math.min(...scans.map(({ block }) => block.first)) }];
  return matches.map((each) => ({
    matches: [each],
    reached: each.block.first + (each.indexes.length === limit ? (each.indexes[0] ?? 0) : 0),
  }));
}

export function coversBlock({ from, to }: LogFilter, { earliest, latest }: Block): boolean {
  return from <= earliest && to >= latest;
}

function mayMatch({ levels, tokenFilter }: BlockSummary, filter: LogFilter): boolean {
  return mayHoldTerms(filter, tokenFilter) && filter.levels.some((level) => levels[level] > 0);
}
