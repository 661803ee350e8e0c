import { LRUCache } from 'lru-cache';
import type { Millis } from '../../../time/index.js';
import { passesEverything, type LogFilter } from '../filter/log-filter.js';
import type { QueryParts } from '../parts.js';
import type { PipedLine } from '../pipeline/pipeline.js';
import type { Followed, FoundLine, ProjectLog } from '../project-log.js';
import { SearchBudget } from '../search-budget.js';
import { TailMemory } from './tail-memory.js';

const POLL_EVERY: Millis = 100;
/** Viewers who are behind each read from a place of their own; only the last few such reads are kept. */
const SHARED_READS = 8;
const FOLLOW_BYTES = 256 * 1024;

type Matching = Promise<Map<FoundLine | undefined, PipedLine | undefined>>;

interface Poll {
  log: ProjectLog;
  openedAt: Millis;
  reads: LRUCache<string, Promise<Followed>>;
}

/** Lets every viewer of a project share one read per poll. Nothing is kept for any viewer, however slow. */
export class TailFeed {
  readonly memory: TailMemory;

  private polls = new Map<string, Promise<Poll>>();
  private earlier = this.polls;
  private readonly matches = new WeakMap<readonly FoundLine[], Map<string, Matching>>();
  private pause: Promise<void> | null = null;

  constructor(readonly parts: QueryParts) {
    this.memory = new TailMemory(parts.clock);
  }

  async read(project: string, position: string): Promise<Followed> {
    void this.nextPoll();
    const poll = this.polls.get(project) ?? this.poll(project);
    this.polls.set(project, poll);

    const { log, reads } = await poll;
    const read = reads.get(position) ?? log.follow(position, this.budget());
    reads.set(position, read);
    return read.catch((error: unknown) => {
      reads.delete(position);
      throw error;
    });
  }

  /** The lines among these that match, each with what a pipeline made of it. Viewers with the same filter share the answer. */
  matching(project: string, found: readonly FoundLine[], filter: LogFilter): Matching {
    if (found.length === 0 || passesEverything(filter))
      return Promise.resolve(new Map(found.map((line) => [line, undefined])));
    const [known, key] = [this.matches.get(found) ?? new Map<string, Matching>(), JSON.stringify(filter)];
    const matching = known.get(key) ?? this.match(project, found, filter);
    this.matches.set(found, known.set(key, matching));
    return matching;
  }

  private async match(project: string, found: readonly FoundLine[], filter: LogFilter): Matching {
    const { scanner, policies } = this.parts;
    const arrivals = found.map(({ sortTime }, row) => [row, sortTime] as const);
    const lines = found.map(({ bytes }) => bytes);
    const sources = [{ project, settings: policies(project), lines, arrivals, start: 0, end: found.length }];
    const limits = { limit: Infinity, maxBytes: Infinity, timeLimit: Infinity };
    const { runs } = await scanner.scan({ sources, filter, order: 'oldest-first', ...limits }, this.budget());
    return new Map(runs[0]?.found.map(({ row, piped }) => [found[row], piped]));
  }

  nextPoll(): Promise<void> {
    return (this.pause ??= this.parts.clock.sleep(POLL_EVERY).then(() => {
      this.earlier = this.polls;
      this.polls = new Map();
      this.pause = null;
    }));
  }

  private budget(): SearchBudget {
    return new SearchBudget(this.parts.clock, Infinity, { stepBytes: FOLLOW_BYTES, mustFinish: true });
  }

  private async poll(project: string): Promise<Poll> {
    // Its viewers have been told of an earlier poll's failure.
    const earlier = await this.earlier.get(project)?.catch(() => undefined);
    if (earlier && (await earlier.log.mayReuse?.(this.parts.clock.elapsed() - earlier.openedAt)))
      return earlier;
    const log = await this.parts.projectLogs.openNamed(project, false);
    return { log, openedAt: this.parts.clock.elapsed(), reads: new LRUCache({ max: SHARED_READS }) };
  }
}
