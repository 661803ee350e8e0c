import { SECOND } from '@bls/protocol';
import { inParallel } from '../../../concurrency/index.js';
import { messageOf } from '../../../refusal/index.js';
import { projectNameFault } from '../../../text/index.js';
import type { Millis } from '../../../time/index.js';
import { latin1 } from '../../line/bytes.js';
import type { StorageParts } from '../parts.js';

/** Longer than an open event waits, and than another replica takes to step in for a dead one. */
const STALLED_AFTER: Millis = 10 * SECOND;
const SCAN_EVERY: Millis = 30 * SECOND;
const MOST_NAMED = 100;
/** Enough of a list's oldest line to tell it from another. */
const COMPARED_BYTES = 4096;

interface Sample {
  /** Changes whenever intake stores or joins a line. */
  progress: string;
  since: Millis;
  claim: string;
  /** The oldest line of the producer's list. Null when it is empty, or was claimed during the sample. */
  oldest: string | null;
  /** What last went wrong on this replica since `since`. */
  failure?: string;
}

/** Notices that intake has stopped by its effect, lines that wait and stay, so any replica sees any cause. */
export class IntakeWatch {
  /** Each project's cause, where this replica has met it. */
  stalled = new Map<string, string | undefined>();
  /** Some `indexed` projects that have a list, but no room in the catalog. */
  withoutRoom: string[] = [];
  private samples = new Map<string, Sample>();
  private scannedAt = -Infinity;

  constructor(private readonly parts: StorageParts) {}

  noteFailure(project: string, error: unknown): void {
    const sample = this.samples.get(project);
    if (sample) sample.failure = messageOf(error);
  }

  async check(waiting: readonly string[]): Promise<void> {
    const { clock } = this.parts;
    const samples = await inParallel(
      waiting,
      async (project) => [project, await this.sample(project)] as const,
    );
    this.samples = new Map(samples);
    const stalled = samples.filter(([, { since }]) => clock.elapsed() - since >= STALLED_AFTER);
    this.stalled = new Map(stalled.map(([project, { failure }]) => [project, failure]));

    if (this.withoutRoom.length > 0 && !(await this.parts.catalog.isFull())) this.withoutRoom = [];
    if (clock.elapsed() - this.scannedAt < SCAN_EVERY) return;
    this.withoutRoom = await this.findWithoutRoom();
    this.scannedAt = clock.elapsed();
  }

  /** Time in which Redis could not be asked says nothing about intake. */
  reset(): void {
    this.samples.clear();
    this.stalled.clear();
  }

  private async sample(project: string): Promise<Sample> {
    const { reader, lists, policies, clock } = this.parts;
    const before = await reader.directory(project);
    const list =
      before.listed > 0
        ? await lists.read(project, policies(project).push, { at: 0, older: 0, newer: 0 })
        : null;
    const { claim, next, openEntries } = list ? await reader.directory(project) : before;
    const isKnown = list && list.length > 0 && claim === before.claim;
    const oldest = isKnown ? latin1((list.lines[0] as Uint8Array).subarray(0, COMPARED_BYTES)) : null;

    const earlier = this.samples.get(project);
    // Between two claims only the producer removes lines from its list.
    if (earlier?.oldest && oldest && earlier.claim === claim && earlier.oldest !== oldest)
      await reader.store.markTrimmed(project);
    const progress = `${next} ${openEntries}`;
    return {
      ...(earlier?.progress === progress ? earlier : { progress, since: clock.elapsed() }),
      claim,
      oldest,
    };
  }

  /** Takes one step of the scan even while there is room, so that it fails if Redis refuses the scan for new lists. */
  private async findWithoutRoom(): Promise<string[]> {
    const { catalog, policies } = this.parts;
    const [known, isFull] = [new Set(await catalog.names()), await catalog.isFull()];
    const left = new Set<string>();
    for await (const found of catalog.discover('list')) {
      if (!isFull || left.size >= MOST_NAMED) break;
      for (const name of found)
        if (!known.has(name) && projectNameFault(name) === null && policies(name).storage === 'indexed')
          left.add(name);
    }
    return [...left];
  }
}
