import { isDeepStrictEqual } from 'node:util';
import { ifRefused, Refusal } from '@bls/domain';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Authenticator } from '../access/authenticator.js';
import { sessionOf } from '../access/route-access.js';
import { ConfigFile } from '../config-file/config-file.js';
import type { Config } from '../config-file/config.js';
import { OpenResponse } from './open-response.js';
import { OpenSocket } from './open-socket.js';

const MAX_OPEN_STREAMS = 5000;
/** The page takes a silence of 12 s for a service that hangs. */
const KEEP_ALIVE_EVERY = 3000;

export const EXPORT_CONTENT_TYPES = { ndjson: 'application/x-ndjson', csv: 'text/csv; charset=utf-8' };

export interface ServerEvent {
  /** Without `event` and `data`, only the client's resume point moves. */
  event?: string;
  /** One line of JSON. */
  data?: string;
  id?: string;
}

interface Viewer<Message> {
  /** Fires when the viewer leaves, loses access or stalls, and when the service drains. */
  signal: AbortSignal;
  /** Resolves when the viewer is ready for more, or gone. Await it before sending again. */
  send: (message: Message) => Promise<void>;
}

export interface Download {
  contentType: string;
  /** Plain ASCII of our own making; never a user's text. */
  fileName: string;
  chunks: AsyncIterable<string | Uint8Array>;
}

interface OpenStream {
  reply: FastifyReply;
  kind: 'events' | 'download';
  checkedAgainst: Config;
  keptAliveAt: number;
}

/** Long responses. Each ends when its caller's token expires, is removed, or changes its grants. */
@Injectable()
export class Streams {
  private readonly open = new Map<OpenResponse | OpenSocket, OpenStream>();
  private draining = false;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly configFile: ConfigFile,
  ) {}

  get count(): number {
    return this.open.size;
  }

  /** Serves server-sent events until `produce` returns. Refuse bad requests before calling this. */
  events(reply: FastifyReply, produce: (viewer: Viewer<readonly ServerEvent[]>) => Promise<void>) {
    const open = () => new OpenResponse(reply, { 'content-type': 'text/event-stream; charset=utf-8' });
    return this.serve(reply, 'events', open, async (response) => {
      await response.write('retry: 1000\n\n');
      const send = (events: readonly ServerEvent[]) => response.write(events.map(frame).join(''));
      await produce({ signal: response.signal, send });
    });
  }

  /** The same over a WebSocket. A refusal closes it with its message. */
  socket(reply: FastifyReply, produce: (viewer: Viewer<string>) => Promise<void>): Promise<void> {
    const open = () => new OpenSocket(reply);
    return this.serve(reply, 'events', open, (socket) => {
      const viewer = { signal: socket.signal, send: (message: string) => socket.write(message) };
      return produce(viewer).catch(ifRefused((refusal) => socket.end(refusal)));
    });
  }

  /** Streams a file. A failure before the first chunk is an ordinary error; a later one breaks the connection. */
  async download(reply: FastifyReply, { contentType, fileName, chunks }: Download): Promise<void> {
    const iterator = chunks[Symbol.asyncIterator]();
    try {
      let next = await iterator.next();
      const headers = {
        'content-type': contentType,
        'content-disposition': `attachment; filename="${fileName}"`,
      };
      const open = () => new OpenResponse(reply, headers);
      await this.serve(reply, 'download', open, async (response) => {
        for (; !next.done && !response.signal.aborted; next = await iterator.next())
          await response.write(next.value);
      });
    } finally {
      await iterator.return?.();
    }
  }

  async checkOpenStreams(): Promise<void> {
    for (const [response, stream] of this.open) {
      if (!(await this.stillAllowed(stream))) {
        if (stream.kind === 'events') response.end();
        else response.destroy();
      } else if (stream.kind === 'events' && Date.now() - stream.keptAliveAt >= KEEP_ALIVE_EVERY) {
        stream.keptAliveAt = Date.now();
        response.keepAlive();
      }
    }
  }

  /** Ends event streams, so that they resume on another replica. Downloads run to their end. */
  drain(): void {
    this.draining = true;
    for (const [response, { kind }] of this.open) if (kind === 'events') response.end();
  }

  private async serve<Open extends OpenResponse | OpenSocket>(
    reply: FastifyReply,
    kind: OpenStream['kind'],
    open: () => Open,
    produce: (response: Open) => Promise<void>,
  ): Promise<void> {
    if (this.draining && kind === 'events') {
      const message = 'This replica is stopping. Connect again.';
      throw new Refusal('unavailable', 'draining', message, { retryAfterMs: 1000 });
    }
    if (this.open.size >= MAX_OPEN_STREAMS) {
      const message = `This replica already serves ${MAX_OPEN_STREAMS} streams. Close some, or add a replica.`;
      throw new Refusal('unavailable', 'too-many-streams', message, { retryAfterMs: 5000 });
    }
    const response = open();
    const checkedAgainst = this.configFile.current;
    this.open.set(response, { reply, kind, checkedAgainst, keptAliveAt: Date.now() });
    try {
      await produce(response);
      response.end();
    } catch (error) {
      if (!(response.signal.aborted && error instanceof Error && error.name === 'AbortError')) throw error;
    } finally {
      this.open.delete(response);
    }
  }

  private async stillAllowed(stream: OpenStream): Promise<boolean> {
    const { request } = stream.reply;
    const session = sessionOf(request);
    if (session.expiresAt <= Date.now()) return false;
    if (stream.checkedAgainst === this.configFile.current) return true;

    stream.checkedAgainst = this.configFile.current;
    const current = await this.authenticator.authenticate(request.headers).catch(ifRefused(() => null));
    return isDeepStrictEqual(current, session);
  }
}

function frame({ event, data, id }: ServerEvent): string {
  const field = (name: string, value: string | undefined) =>
    value === undefined ? '' : `${name}: ${value}\n`;
  return `${field('event', event)}${field('id', id)}${field('data', data?.replace(/\r\n?|\n/g, '\ndata: '))}\n`;
}
