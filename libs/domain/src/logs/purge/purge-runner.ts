import { messageOf, Refusal } from '../../refusal/index.js';
import { DAY, type Clock, type Millis, type MonotonicClock } from '../../time/index.js';
import type { MappedLine } from '../line/mapped-line.js';
import type { LogPolicies } from '../policy.js';
import { lineMatcher } from '../query/filter/line-matcher.js';
import { EVERY_LINE, logFilter, type LogFilter } from '../query/filter/log-filter.js';
import type { Scanner } from '../query/scan/ports.js';
import { SearchBudget } from '../query/search-budget.js';
import type { BlockReader } from '../storage/blocks/block-reader.js';
import { endOf, type LineNumber } from '../storage/blocks/block.js';
import { PurgedLines } from './purged-lines.js';
import type { DerivedData, PurgeAuditEntry, PurgeHistory, PurgeState, PurgeStore } from './ports.js';
import { purgeBlock } from './purge-block.js';
import { needsIndexedStorage } from './purge-service.js';

/** Progress is saved, and the next purge gets its turn, after this long. */
const STEP_TIME: Millis = 250;
/** A purge waits for a store that is away, but its query must not be kept for ever. */
const GIVE_UP_AFTER = DAY;

const BLANK_LINE: MappedLine = { id: null, time: null, level: 'info', message: '', metadata: {}, cut: false };

export interface PurgeRunnerParts {
  store: PurgeStore;
  reader: BlockReader;
  scanner: Scanner;
  policies: LogPolicies;
  derived: DerivedData;
  history: PurgeHistory | null;
  clock: MonotonicClock;
  time: Clock;
  audit: (entry: PurgeAuditEntry) => void;
}

interface Stop {
  readonly aborted: boolean;
}

/** Carries out purges. Every step can be repeated, so another replica goes on from the last saved state. */
export class PurgeRunner {
  constructor(private readonly parts: PurgeRunnerParts) {}

  /** Returns when every purge has ended, or waits for something. */
  async run(stop: Stop): Promise<void> {
    for (let goesOn = true; goesOn && !stop.aborted;) {
      goesOn = false;
      for (const purge of await this.parts.store.running())
        goesOn = (await this.advance(purge, stop)) || goesOn;
    }
  }

  private async advance(purge: PurgeState, stop: Stop): Promise<boolean> {
    const { store, time } = this.parts;
    purge.reason = undefined;
    try {
      await this.step(purge, stop);
    } catch (error) {
      purge.reason = messageOf(error);
      const mayPass = error instanceof Refusal && error.kind === 'unavailable';
      if (!mayPass || (await time.now()) - purge.requestedAt > GIVE_UP_AFTER) purge.status = 'failed';
    }
    if (purge.status === 'running') return (await store.save(purge)) && purge.reason === undefined;

    const { id: purgeId, project, requestedBy: caller, status, removed: lines } = purge;
    if (await store.save({ ...purge, selection: undefined, endedAt: await time.now() }))
      this.parts.audit({ action: 'logs.purge.ended', caller, project, purgeId, status, lines });
    return false;
  }

  private async step(purge: PurgeState, stop: Stop): Promise<void> {
    const { policies, reader, history, derived } = this.parts;
    const { project, selection } = purge;
    if (!selection) throw new Error('The purge has lost its query.');
    // From then on `restore-lists` can move lines out of the purge's reach.
    if (policies(project).storage === 'list') throw needsIndexedStorage(project);
    const filter = logFilter(selection);
    if (purge.stage === 'lines') return this.purgeLines(purge, filter);
    if (purge.stage === 'records') return this.purgeRecords(purge, filter, stop);

    await history?.remove(project, filter, purge.end);
    await derived.removeErrorTemplates(project);
    purge.status = purge.unreadable === 0 ? 'done' : 'failed';
    if (purge.unreadable > 0)
      purge.reason = `${purge.unreadable} lines are in damaged blocks, and could not be checked. Purge the project with all: true, or wait for retention.`;
  }

  private async purgeLines(purge: PurgeState, filter: LogFilter): Promise<void> {
    const { reader, policies, clock } = this.parts;
    const directory = await reader.directory(purge.project);
    const deadline = clock.elapsed() + STEP_TIME;
    const [settings, budget] = [
      policies(purge.project),
      new SearchBudget(clock, Infinity, { mustFinish: true }),
    ];
    for (const block of directory.blocks) {
      if (endOf(block) <= purge.next || block.first >= purge.end) continue;
      const outcome = await purgeBlock(this.parts, directory, block, { ...purge, filter, settings, budget });
      if (outcome === 'changed') return;
      const end = Math.min(endOf(block), purge.end);
      if (outcome === 'damaged') purge.unreadable += end - Math.max(block.first, purge.next);
      else purge.removed += outcome;
      purge.next = end;
      if (clock.elapsed() >= deadline) return;
    }
    purge.stage = 'records';
  }

  /** Comes before history is purged, which still knows which of the older lines match. */
  private async purgeRecords(purge: PurgeState, filter: LogFilter, stop: Stop): Promise<void> {
    const { reader, derived, history } = this.parts;
    const { project, requestedAt, end } = purge;
    const directory = await reader.directory(project);
    const older = (await history?.count(directory, filter, end, purge.start)) ?? 0;
    const stored = new PurgedLines(reader, directory, end);
    const statesOf = async (numbers: readonly LineNumber[]) => {
      const states = await Promise.all(numbers.map((number) => stored.of(number)));
      const unknown = numbers.filter((_, at) => states[at] === 'unknown');
      const mayMatch = older > 0 || directory.first > purge.start;
      const matching = new Set(mayMatch ? await history?.matching(project, filter, unknown) : []);
      return numbers.map((number, at) => (matching.has(number) ? 'purged' : (states[at] ?? 'kept')));
    };
    // A record has few fields, so a query such as `NOT path:/health` would match them all.
    const isVague =
      filter.terms.length > 0 && lineMatcher({ ...EVERY_LINE, terms: filter.terms })(BLANK_LINE, 0);
    const matches = isVague ? () => false : lineMatcher(filter);

    for await (const removed of derived.removeRecords({ project, requestedAt, statesOf, matches })) {
      purge.removedRecords += removed;
      if (stop.aborted) return;
    }
    purge.removed += older;
    purge.stage = 'history';
  }
}
