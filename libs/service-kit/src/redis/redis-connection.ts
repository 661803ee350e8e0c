import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { Refusal } from '@bls/domain';
import { Cluster, type Redis } from 'ioredis';
import type { Logger } from '../runtime/logger.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { masterOf, refreshSlots } from './cluster-map.js';
import { installCommandTimeouts } from './command-timeouts.js';
import { connect } from './connect.js';
import { connectionFaultOf, explainFailure, redisUnavailable } from './redis-failure.js';
import { infoField, serverFault } from './server-info.js';
import { CHECK_EVERY, checkFormat } from './stored-format.js';

/** Knows whether Redis can be used now, and if not, why. A connected server is not yet a usable one. */
export class RedisConnection {
  protected readonly client: Redis | Cluster;
  protected failure: Refusal | null = redisUnavailable('not connected yet');
  /** Whether Redis has been usable at some time since the process started. */
  reached = false;

  private readonly checkTimer: NodeJS.Timeout;
  private readonly events = new EventEmitter();
  /** Why the present attempt or connection failed. */
  private fault: string | null = null;
  /** The connection is open, but to a server or database that we must not use. */
  private wrongServer = false;
  private readonly socketIds = new WeakMap<object, string>();
  /** Behind a proxy the server can change while the connection stays open. */
  private runId = '';

  constructor(
    private readonly settings: CommonSettings,
    private readonly logger: Logger,
  ) {
    this.client = connect(settings);
    installCommandTimeouts(this.client, settings.REDIS_TIMEOUT);
    this.client.on('connecting', () => {
      this.fault = null;
      this.wrongServer = false;
    });
    this.client.on('error', (error: Error) => this.noteError(error));
    this.client.on('close', () => this.setFailure(redisUnavailable(this.fault ?? 'connection closed')));
    this.client.on('ready', () => void this.verify());
    this.client.on('-node', () => this.refreshCluster());
    this.checkTimer = setInterval(() => this.checkPeriodically(), CHECK_EVERY).unref();
  }

  get usable(): boolean {
    return this.failure === null;
  }

  async whenUsable(signal: AbortSignal): Promise<void> {
    if (this.failure) await once(this.events, 'usable', { signal });
  }

  /**
   * Changes whenever the connection to this key's server is made anew, or the server behind it reports another
   * `run_id`. It sends no command. No two processes give the same value.
   */
  connectionId(key: string): string {
    const socket = (this.client instanceof Cluster ? masterOf(this.client, key) : this.client)?.stream;
    if (!socket || socket.destroyed) return randomUUID();
    const id = this.socketIds.get(socket) ?? randomUUID();
    this.socketIds.set(socket, id);
    return `${id}${this.runId}`;
  }

  close(): void {
    clearInterval(this.checkTimer);
    this.failure = redisUnavailable('the service is stopping');
    this.client.removeAllListeners('close');
    this.client.disconnect();
  }

  private checkPeriodically(): void {
    if (this.client.status !== 'ready') return;
    // Only a new connection can reach the successor of a demoted primary.
    if (this.wrongServer) return this.client.disconnect(true);
    this.refreshCluster();
    void this.verify();
  }

  private refreshCluster(): void {
    if (this.client instanceof Cluster) refreshSlots(this.client, (reason) => (this.fault = reason));
  }

  private async verify(): Promise<void> {
    if (this.wrongServer) return;
    try {
      const info = await this.client.info();
      if (!(this.client instanceof Cluster)) this.runId = infoField(info, 'run_id');
      const fault = serverFault(info, this.settings.REDIS_MODE);
      if (fault) return this.rejectServer(fault);
      await checkFormat(this.client, (failure) => this.setFailure(failure));
    } catch (error) {
      // One master of a cluster can be away, or Redis full, while the rest still serves.
      const explained = explainFailure(error);
      if (this.failure && explained instanceof Refusal) this.setFailure(explained);
      else this.logger.debug({ err: error }, 'Redis could not be checked');
    }
  }

  private noteError(error: Error & { command?: { name: string } }): void {
    // ioredis reports a refused SELECT and carries on in database 0, which is someone else's.
    if (error.command?.name === 'select') return this.rejectServer(error.message);
    this.fault = connectionFaultOf(error);
    if (this.client.status !== 'ready') this.setFailure(redisUnavailable(this.fault));
  }

  private rejectServer(fault: string): void {
    this.fault = fault;
    this.wrongServer = true;
    this.setFailure(redisUnavailable(fault));
  }

  private setFailure(failure: Refusal | null): void {
    if (failure?.message === this.failure?.message) return;
    this.failure = failure;
    if (failure) return this.logger.error(failure.message);
    this.logger.info('Connected to Redis');
    this.reached = true;
    this.events.emit('usable');
  }
}
