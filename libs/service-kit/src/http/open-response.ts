import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** A reader who takes nothing for this long is disconnected. */
export const STALL_LIMIT = 30_000;

/** A response that stays open. It holds at most the chunk being written, however slow its reader is. */
export class OpenResponse {
  private readonly abort = new AbortController();
  private readonly raw: ServerResponse;
  private draining: Promise<void> | null = null;

  constructor(reply: FastifyReply, headers: OutgoingHttpHeaders) {
    this.raw = reply.raw;
    reply.hijack();
    this.raw.once('close', () => this.abort.abort());
    if (this.raw.destroyed) this.abort.abort();
    const inherited = reply.getHeaders() as OutgoingHttpHeaders;
    this.raw.writeHead(200, {
      ...inherited,
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
      ...headers,
    });
  }

  /** Fires when the response is over, whichever side ended it. */
  get signal(): AbortSignal {
    return this.abort.signal;
  }

  private get needsDrain(): boolean {
    return this.raw.writableNeedDrain;
  }

  /** Resolves when the reader is ready for more, or gone. Await it before writing again. */
  write(chunk: string | Uint8Array): Promise<void> {
    // A string that waits for a slow reader is held twice, and one copy stays until the next full garbage collection.
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    if (this.signal.aborted || this.raw.write(bytes)) return Promise.resolve();
    return (this.draining ??= new Promise((resolve) => {
      const stalled = setTimeout(() => this.destroy(), STALL_LIMIT);
      const settle = () => {
        clearTimeout(stalled);
        this.raw.off('drain', settle);
        this.signal.removeEventListener('abort', settle);
        this.draining = null;
        resolve();
      };
      this.raw.on('drain', settle);
      this.signal.addEventListener('abort', settle);
    }));
  }

  /** For server-sent events. */
  keepAlive(): void {
    if (!this.needsDrain) void this.write(': keep-alive\n\n');
  }

  end(): void {
    if (this.signal.aborted) return;
    if (this.needsDrain) return this.destroy();
    this.abort.abort();
    this.raw.end();
  }

  /** Breaks the connection, so the reader cannot take what it has for the whole. */
  destroy(): void {
    this.abort.abort();
    this.raw.destroy();
  }
}
