import { Refusal } from '@bls/domain';
import type { FastifyReply } from 'fastify';
import { WebSocketServer, type WebSocket } from 'ws';
import { STALL_LIMIT } from './open-response.js';

const [GOING_AWAY, FAILED] = [1001, 1011];
const MAX_REASON_BYTES = 123;

/** Clients send nothing but control frames. */
const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 1024 });

/** A WebSocket that only sends. Like `OpenResponse`, it holds at most the message being written. */
export class OpenSocket {
  private readonly abort = new AbortController();
  readonly signal = this.abort.signal;
  private socket: WebSocket | undefined;

  /** The server has no listener for upgrades, because with one Node drops the body of every request that offers h2c. */
  constructor(reply: FastifyReply) {
    const { raw, headers } = reply.request;
    if (headers.upgrade?.toLowerCase() !== 'websocket') {
      const message = 'This route is a WebSocket. Let each proxy pass the Upgrade header.';
      throw new Refusal('invalid', 'invalid-request', message);
    }
    reply.hijack();
    // This takes the connection from the HTTP parser. A handshake that is wrong is answered, and gives no socket.
    raw.socket.removeAllListeners('data');
    server.handleUpgrade(raw, raw.socket, Buffer.alloc(0), (socket) => (this.socket = socket));
    this.socket?.on('close', () => this.abort.abort()).on('error', () => this.destroy());
    if (!this.socket) this.abort.abort();
  }

  /** Resolves when the message has left, or the reader is gone. */
  async write(message: string): Promise<void> {
    if (this.signal.aborted) return;
    const stalled = setTimeout(() => this.destroy(), STALL_LIMIT);
    await new Promise((resolve) => this.socket?.send(message, resolve));
    clearTimeout(stalled);
  }

  keepAlive(): void {
    if (this.socket?.bufferedAmount === 0) this.socket.ping();
  }

  end(cause?: Refusal): void {
    const reason = Buffer.alloc(MAX_REASON_BYTES);
    const length = reason.write(cause?.message ?? 'Connect again.');
    this.abort.abort();
    this.socket?.close(cause ? FAILED : GOING_AWAY, reason.subarray(0, length));
  }

  destroy(): void {
    this.abort.abort();
    this.socket?.terminate();
  }
}
