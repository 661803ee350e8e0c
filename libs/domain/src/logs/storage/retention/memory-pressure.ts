import { inParallel } from '../../../concurrency/index.js';
import { projectNameFault } from '../../../text/index.js';
import { SECOND, type Millis, type MonotonicClock } from '../../../time/index.js';
import type { LogPolicies } from '../../policy.js';
import type { LogCatalog, LogLists, LogQueues } from '../ports.js';
import type { LogMemory } from './ports.js';

/** Shares of `maxmemory`: logs give way above the first, down to the second. */
const PRESSURE_FROM = 0.9;
const RELIEF_AT = 0.85;
/** Above this share, a flood could fill Redis between two runs of retention. */
const NEAR_FROM = 0.75;
/** Time for Redis to free a large reply or a deleted key. In much longer, a flood would fill the rest of its memory. */
const SECOND_LOOK_AFTER: Millis = 50;
const SCAN_EVERY: Millis = 10 * SECOND;
/** The size of a list is estimated from a few lines, and too low an estimate would cost stored ones. */
const ESTIMATE_MARGIN = 2;

export type PressureLevel = 'low' | 'near' | 'high';

export interface MemoryPressureParts {
  memory: LogMemory;
  lists: LogLists;
  queues: LogQueues;
  catalog: LogCatalog;
  policies: LogPolicies;
  clock: MonotonicClock;
}

/** Says how much stored logs must give up for Redis's memory. Lines that wait for intake shrink by themselves. */
export class MemoryPressure {
  private scannedAt = -Infinity;

  constructor(private readonly parts: MemoryPressureParts) {}

  /** Of the fullest server. */
  async level(): Promise<PressureLevel> {
    const servers = await this.parts.memory.servers();
    const share = Math.max(...servers.map(({ used, max }) => used / (max ?? Infinity)));
    if (share > PRESSURE_FROM) return 'high';
    return share > NEAR_FROM ? 'near' : 'low';
  }

  /** Gives the bytes to free on each server. It measures twice, and leaves out what intake will free. */
  async lastingExcess(): Promise<Map<string, number>> {
    const names = await this.projects();
    const first = await this.look(names);
    if (first.size === 0) return first;
    await this.parts.clock.sleep(SECOND_LOOK_AFTER);
    const second = await this.look(names);
    return new Map(
      [...first].flatMap(([server, bytes]) =>
        second.has(server) ? [[server, Math.min(bytes, second.get(server) ?? 0)]] : [],
      ),
    );
  }

  /** Lists are measured on both sides of the reading, since one may be filled or taken in meanwhile. */
  private async look(names: readonly string[]): Promise<Map<string, number>> {
    const [before, excess, after] = [
      await this.waitingBytes(names),
      await this.excess(),
      await this.waitingBytes(names),
    ];
    for (const [server, bytes] of excess) {
      const left = bytes - ESTIMATE_MARGIN * Math.max(before.get(server) ?? 0, after.get(server) ?? 0);
      if (left > 0) excess.set(server, left);
      else excess.delete(server);
    }
    return excess;
  }

  /** Also those whose list is so new that the catalog lacks it. */
  private async projects(): Promise<string[]> {
    const { catalog, policies, clock } = this.parts;
    if (clock.elapsed() - this.scannedAt >= SCAN_EVERY) {
      for await (const found of catalog.discover('list'))
        await catalog.add(found.filter((name) => projectNameFault(name) === null));
      this.scannedAt = clock.elapsed();
    }
    return (await catalog.names()).filter((project) => policies(project).storage === 'indexed');
  }

  private async waitingBytes(names: readonly string[]): Promise<Map<string, number>> {
    const { queues, lists, memory } = this.parts;
    const [listed, staged] = [await queues.lengths(names, 'list'), await queues.lengths(names, 'staging')];
    const waiting = new Map<string, number>();
    await inParallel([...new Set([...listed.keys(), ...staged.keys()])], async (project) => {
      const [server, bytes] = await Promise.all([memory.serverOf(project), lists.bytes(project)]);
      waiting.set(server, (waiting.get(server) ?? 0) + bytes);
    });
    return waiting;
  }

  private async excess(): Promise<Map<string, number>> {
    const pressed = (await this.parts.memory.servers()).flatMap(({ server, used, max }) =>
      max !== null && used > PRESSURE_FROM * max ? [[server, used - RELIEF_AT * max] as const] : [],
    );
    return new Map(pressed);
  }
}
