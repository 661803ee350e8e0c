import { SECOND } from '@bls/protocol';
import { inParallel } from '../../../concurrency/index.js';
import { projectNameFault } from '../../../text/index.js';
import type { Millis } from '../../../time/index.js';
import type { RetentionParts } from './ports.js';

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

/** Says how much stored logs must give up for Redis's memory. Lines that wait for intake shrink by themselves. */
export class MemoryPressure {
  private scannedAt = -Infinity;

  constructor(private readonly parts: RetentionParts) {}

  /** Of the fullest server. */
  async level(): Promise<'low' | 'near' | 'high'> {
    const servers = await this.parts.memory.servers();
    const share = Math.max(...servers.map(({ used, max }) => used / (max ?? Infinity)));
    if (share > PRESSURE_FROM) return 'high';
    return share > NEAR_FROM ? 'near' : 'low';
  }

  /** Gives the bytes to free on a server. It measures twice, and leaves out what intake will free. */
  async lastingExcess(): Promise<(server: string) => number> {
    const names = await this.projects();
    const first = await this.look(names);
    await this.parts.clock.sleep(SECOND_LOOK_AFTER);
    const second = await this.look(names);
    return (server) => Math.min(first(server), second(server));
  }

  /** Lists are measured on both sides of the reading, since one may be filled or taken in meanwhile. */
  private async look(names: readonly string[]): Promise<(server: string) => number> {
    const before = await this.waitingBytes(names);
    const servers = await this.parts.memory.servers();
    const after = await this.waitingBytes(names);
    return (id) => {
      const { used = 0, max = null } = servers.find(({ server }) => server === id) ?? {};
      const waiting = ESTIMATE_MARGIN * Math.max(before.get(id) ?? 0, after.get(id) ?? 0);
      return max !== null && used > PRESSURE_FROM * max ? used - RELIEF_AT * max - waiting : 0;
    };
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
}
