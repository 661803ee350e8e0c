import { once, setMaxListeners } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { createInterface } from 'node:readline';
import { json, text } from 'node:stream/consumers';
import {
  messageOf,
  SECOND,
  type ClusterApi,
  type ClusterFailure,
  type ClusterObject,
  type ClusterSelection,
  type ContainerLog,
  type ContainerLogRequest,
  type DiscoverySettings,
  type ObjectPage,
  type WatchListener,
} from '@bls/domain';
import type { KubeConfig } from '@kubernetes/client-node';
import { type QueryValues, withQuery } from '../http/service-client.js';
import { loadKubeconfig } from './kubeconfig.js';

const OBJECTS_A_PAGE = 500;
/** How long the server may be silent before it answers, and within a page. */
const ANSWER_TIMEOUT = 15 * SECOND;
/** The server ends each watch after this long. A connection that has died without a sign then shows by its silence. */
const WATCH_SECONDS = 10;
const MAX_MESSAGE = 500;
const FAILURES: Record<number, ClusterFailure['kind']> = {
  // The log of a pod that has no node yet.
  204: 'invalid',
  400: 'invalid',
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not-found',
  410: 'expired',
};

type Versioned = { metadata?: { resourceVersion?: string; continue?: string } };

type WatchEvent = { type: string; object: ClusterObject & Versioned & { code: number; message: string } };

class ApiError extends Error {
  constructor(
    readonly kind: ClusterFailure['kind'] = 'unreachable',
    message: string,
  ) {
    super(message);
  }
}

/** A cluster's API server. The official client gives the address and the credentials. */
export class KubernetesApi implements ClusterApi {
  private config: Promise<KubeConfig> | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly settings: DiscoverySettings,
    private readonly pageSize = OBJECTS_A_PAGE,
  ) {
    setMaxListeners(0, this.closing.signal);
  }

  list(selection: ClusterSelection, page?: string): Promise<ObjectPage | ClusterFailure> {
    return this.orFailure(async () => {
      const response = await this.select(selection, { limit: this.pageSize, continue: page });
      const { items, metadata } = (await json(response)) as Versioned & { items: ClusterObject[] };
      const { continue: next, resourceVersion: version = '' } = metadata ?? {};
      return { kind: 'page', items, next: next || undefined, version };
    });
  }

  async watch(selection: ClusterSelection, resourceVersion: string, listener: WatchListener) {
    const query = { watch: true, resourceVersion, allowWatchBookmarks: true, timeoutSeconds: WATCH_SECONDS };
    const failure = await this.orFailure(async () => {
      const input = await this.select(selection, query);
      listener.opened();
      for await (const line of createInterface({ input })) {
        const { type, object } = JSON.parse(line) as WatchEvent;
        if (type === 'ERROR') throw new ApiError(FAILURES[object.code], object.message);
        if (type === 'DELETED') listener.deleted(object);
        else if (type !== 'BOOKMARK') listener.changed(object);
        listener.reached(object.metadata?.resourceVersion ?? resourceVersion);
      }
      return null;
    });
    return this.closing.signal.aborted ? null : failure;
  }

  openLog({ namespace, pod, ...query }: ContainerLogRequest): Promise<ContainerLog | ClusterFailure> {
    return this.orFailure(async () => {
      const path = `/api/v1/namespaces/${namespace}/pods/${pod}/log`;
      const response = await this.get(path, { ...query, follow: !query.previous, timestamps: true });
      // A container may be quiet for days, so only TCP can tell that the connection has died.
      response.socket?.setTimeout(0).setKeepAlive(true, ANSWER_TIMEOUT);
      return { kind: 'log', chunks: untilCut(response), close: () => response.destroy() };
    });
  }

  close(): void {
    this.closing.abort();
  }

  private select({ resource, namespace, labelSelector }: ClusterSelection, query: QueryValues) {
    const group = resource === 'pods' || resource === 'events' ? '/api/v1' : '/apis/apps/v1';
    const path = `${group}${namespace === null ? '' : `/namespaces/${namespace}`}/${resource}`;
    const fieldSelector = resource === 'events' ? 'type=Warning,involvedObject.kind=Pod' : undefined;
    return this.get(path, { ...query, labelSelector, fieldSelector });
  }

  private async get(path: string, query: QueryValues): Promise<IncomingMessage> {
    const config = await (this.config ??= loadKubeconfig(this.settings)).catch((error: unknown) => {
      throw new ApiError('kubeconfig', messageOf(error));
    });
    const options: RequestOptions = { headers: {}, signal: this.closing.signal, timeout: ANSWER_TIMEOUT };
    await config.applyToHTTPSOptions(options).catch((error: unknown) => {
      throw new ApiError('unauthorized', messageOf(error).trim());
    });
    const url = withQuery((config.getCurrentCluster()?.server ?? '') + path, query);

    const request = (url.protocol === 'http:' ? http : https).get(url, options);
    request.on('timeout', () =>
      request.destroy(new Error(`${url.origin} was silent for ${ANSWER_TIMEOUT / SECOND} s`)),
    );
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    request.on('error', (error) => response.destroy(error));
    if (response.statusCode === 200) return response;
    const body = await text(response);
    const isStatus = response.headers['content-type']?.startsWith('application/json');
    const message = isStatus ? (JSON.parse(body) as Error).message : body || `HTTP ${response.statusCode}`;
    throw new ApiError(FAILURES[response.statusCode ?? 0], message);
  }

  private async orFailure<T>(call: () => Promise<T>): Promise<T | ClusterFailure> {
    try {
      return await call();
    } catch (error) {
      const kind = error instanceof ApiError ? error.kind : 'unreachable';
      // The next call reads the credentials again, because a token or a certificate may have been replaced.
      if (['unauthorized', 'unreachable', 'kubeconfig'].includes(kind)) this.config = undefined;
      const { kubeconfig } = this.settings;
      const source = kubeconfig !== undefined && kind !== 'kubeconfig' ? ` (kubeconfig ${kubeconfig})` : '';
      return { kind, message: messageOf(error).slice(0, MAX_MESSAGE) + source };
    }
  }
}

async function* untilCut(response: IncomingMessage): AsyncIterable<string> {
  try {
    yield* response.setEncoding('utf8');
  } catch {
    // The reader opens the log again, and that call reports a failure that lasts.
  }
}
