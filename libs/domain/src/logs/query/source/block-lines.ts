import { arrivalAt } from '../../storage/blocks/arrivals.js';
import type { BlockDirectory, BlockReader } from '../../storage/blocks/block-reader.js';
import type { BlockScanner } from '../ports.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { bytesOfLine } from '../../line/packed-lines.js';
import { EVERY_LINE } from '../filter/log-filter.js';
import { BlockSearch, type BlockMatches, type BlockQuery, type SearchStep } from './block-search.js';
import type { SearchBudget } from '../search-budget.js';
import { StoredLine, type LineOrigin } from './found-line.js';
import type { FoundLine, LineCounter } from './project-log.js';

type Query = Partial<BlockQuery> & { budget: SearchBudget };

/** Runs searches over one project's blocks, and gives their matches as lines or counts. */
export class BlockLines {
  readonly search: BlockSearch;
  private readonly origin: LineOrigin;

  constructor(
    reader: BlockReader,
    scanner: BlockScanner,
    readonly directory: BlockDirectory,
    settings: LineSettings,
  ) {
    this.search = new BlockSearch(reader, scanner, directory, settings);
    this.origin = { project: directory.project, mapper: new LineMapper(settings) };
  }

  async *newestFirst(query: Query) {
    for await (const { matches, reached } of this.run({ ...query, order: 'newest-first' }))
      yield { found: matches.flatMap((each) => this.foundIn([each]).reverse()), reached };
  }

  async *oldestFirst(query: Query): AsyncGenerator<FoundLine[]> {
    for await (const { matches } of this.run(query)) yield this.foundIn(matches);
  }

  run(query: Query): AsyncGenerator<SearchStep> {
    const { first, next } = this.directory;
    const range = { start: Math.max(query.start ?? first, first), end: Math.min(query.end ?? next, next) };
    const defaults = { filter: EVERY_LINE, order: 'oldest-first', gather: 'lines', limit: Infinity } as const;
    return this.search.run({ ...defaults, ...query, ...range });
  }

  /** Oldest first. Stops after the block that passes `maxBytes`. */
  async read(query: Query, maxBytes: number): Promise<FoundLine[]> {
    const read: SearchStep['matches'] = [];
    let bytes = 0;
    for await (const { matches } of this.run(query)) {
      read.push(...matches);
      bytes += matches.reduce((total, { lines }) => total + lines.bytes.length, 0);
      if (bytes >= maxBytes) break;
    }
    return this.foundIn(query.order === 'newest-first' ? read.reverse() : read);
  }

  countPoints(query: Query, counter: LineCounter): Promise<boolean> {
    return this.visitAll({ ...query, gather: 'points' }, ({ points }) => {
      for (const { time, level, instance } of points) counter.add(time, level, 1, instance);
    });
  }

  async visitAll(query: Query, visit: (matches: BlockMatches) => void): Promise<boolean> {
    for await (const { matches, reached } of this.run({ ...query, order: 'newest-first' })) {
      matches.forEach(visit);
      if (query.budget.spent && reached > Math.max(query.start ?? 0, this.directory.first)) return false;
    }
    return this.search.missingLines === 0;
  }

  private foundIn(matches: SearchStep['matches']): FoundLine[] {
    return matches.flatMap(({ block, summary, indexes, lines }) =>
      indexes.map(
        (index, at) =>
          new StoredLine(
            this.origin,
            bytesOfLine(lines, at),
            arrivalAt(summary.arrivals, index),
            block.first + index,
          ),
      ),
    );
  }
}
