import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** A reader who takes nothing for this long is disconnected. */
export const STALL_LIMIT = 30_000;
const UNBUFFERED = { 'cache-control': 'no-store', 'x-accel-buffering': 'no' };

/** A response that stays open. It holds at most the chunk being written, however slow its reader is. */
export class OpenResponse {
  private readonly abort = new AbortController();
  /** Fires when the response is over, whichever side ended it. */
  readonly signal = this.abort.signal;
  private readonly raw: ServerResponse;
  private draining: Promise<void> | null = null;

  constructor(reply: FastifyReply, headers: OutgoingHttpHeaders) {
    this.raw = reply.raw;
    reply.hijack();
    this.raw.once('close', () => this.abort.abort());
    if (this.raw.destroyed) this.abort.abort();
    const inherited = reply.getHeaders() as OutgoingHttpHeaders;
    this.raw.writeHead(200, { ...inherited, ...UNBUFFERED, ...headers });
  }

  /** Resolves when the reader is ready for more, or gone. Await it before writing again. */
  write(chunk: string | Uint8Array): Promise<void> {
    // A string that waits for a slow reader is held twice, and one copy stays until the next full garbage collection.
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    if (this.signal.aborted || this.raw.write(bytes)) return Promise.resolve();
    return (this.draining ??= this.drained().finally(() => (this.draining = null)));
  }

  /** For server-sent events. */
  keepAlive(): void {
    if (!this.raw.writableNeedDrain) void this.write(': keep-alive\n\n');
  }

  end(): void {
    if (this.signal.aborted) return;
    if (this.raw.writableNeedDrain) return this.destroy();
    this.abort.abort();
    this.raw.end();
  }

  /** Breaks the connection, so the reader cannot take what it has for the whole. */
  destroy(): void {
    this.abort.abort();
    this.raw.destroy();
  }

  private async drained(): Promise<void> {
    const stalled = setTimeout(() => this.destroy(), STALL_LIMIT);
    // This rejects only when the response is over, which the signal tells.
    await Promise.allSettled([once(this.raw, 'drain', { signal: this.signal })]);
    clearTimeout(stalled);
  }
}
