import { execFileSync } from 'node:child_process';
import { cpSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { batches, logLines } from '../data/log-lines.js';
import { Api, freePort, timed, until, type Lab, type Measured, type Program } from '../harness/index.js';
import type { Counts } from '../logs/corpus.js';

const NOBODY = 65534;
const HEAP = '2g';

/** As its guide to indexing speed advises for one node: one shard, no replica, rare refreshes, bulk requests. */
const INDEX = {
  settings: { number_of_shards: 1, number_of_replicas: 0, refresh_interval: '30s' },
  mappings: {
    dynamic_templates: [{ keywords: { match_mapping_type: 'string', mapping: { type: 'keyword' } } }],
    properties: {
      timestamp: { type: 'date' },
      message: { type: 'text' },
      metadata: {
        properties: { stack: { type: 'text' }, status: { type: 'keyword' }, amount: { type: 'float' } },
      },
    },
  },
};

interface Answer {
  hits: { hits: { _source: { id: string } }[] };
  aggregations: {
    times: { buckets: { key: number; levels: { buckets: { key: string; doc_count: number }[] } }[] };
  };
}

export class OpenSearch {
  private constructor(
    readonly server: Program,
    private readonly api: Api,
    readonly version: string,
  ) {}

  /** `program` is conda-forge's. It refuses to run as root, and writes to its own folder, so it runs from a copy. */
  static async start(lab: Lab, program: string): Promise<OpenSearch> {
    const [prefix, folder, port] = [join(dirname(program), '..'), lab.folder(), await freePort()];
    cpSync(realpathSync(join(prefix, 'libexec/opensearch')), folder, { recursive: true });
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
    if (user) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
    const settings = {
      'discovery.type': 'single-node',
      'network.host': '127.0.0.1',
      'http.port': port,
      'transport.port': await freePort(),
      'cluster.routing.allocation.disk.threshold_enabled': false,
    };
    const env = {
      PATH: process.env.PATH,
      OPENSEARCH_JAVA_HOME: join(prefix, 'lib/jvm'),
      OPENSEARCH_JAVA_OPTS: `-Xms${HEAP} -Xmx${HEAP}`,
    };
    const flags = Object.entries(settings).map(([name, value]) => `-E${name}=${value}`);
    const server = await lab.start(join(folder, 'bin/opensearch'), flags, { env, cwd: folder, ...user });
    const api = new Api(lab, `http://127.0.0.1:${port}`);
    await server.whenReady(() => api.answers('/_cluster/health'));
    await api.json('PUT', '/logs', { body: INDEX });
    return new OpenSearch(server, api, (await api.get<{ version: { number: string } }>('/')).version.number);
  }

  takeIn(lines: number): Promise<Measured<void>> {
    return timed(async () => {
      for (const batch of batches(logLines(), lines, 10_000)) {
        const body = batch.map((line) => `{"index":{}}\n${line}\n`).join('');
        const call = {
          body,
          headers: { 'content-type': 'application/x-ndjson' },
          query: { filter_path: 'errors' },
        };
        if ((await this.api.json<{ errors: boolean }>('POST', '/logs/_bulk', call)).errors)
          throw new Error('OpenSearch refused lines.');
      }
      for (const step of ['_refresh', '_flush']) await this.api.json('POST', `/logs/${step}`);
      await until('merges', async () => (await this.stats()).merges.current === 0, { everyMs: 500 });
    }, [this.server]);
  }

  /** After a merge to one segment, which is not counted as intake, and which favours its size and its searches. */
  async storedBytes(): Promise<number> {
    await this.api.json('POST', '/logs/_forcemerge', { query: { max_num_segments: 1 } });
    for (const step of ['_refresh', '_flush']) await this.api.json('POST', `/logs/${step}`);
    return (await this.stats()).store.size_in_bytes;
  }

  async searchIds(query: object): Promise<string[]> {
    return (await this.newestIds(query, 1000)).sort();
  }

  async newestIds(query: object, size: number): Promise<string[]> {
    const { hits } = await this.search({
      query,
      size,
      sort: [{ timestamp: 'desc' }],
      track_total_hits: false,
    });
    return hits.hits.map(({ _source }) => _source.id);
  }

  async histogram(step: number): Promise<Counts> {
    const times = {
      date_histogram: { field: 'timestamp', fixed_interval: `${step}ms` },
      aggs: { levels: { terms: { field: 'level' } } },
    };
    const { buckets } = (await this.search({ size: 0, aggs: { times } })).aggregations.times;
    return Object.fromEntries(
      buckets.flatMap(({ key, levels }) =>
        levels.buckets.map((level) => [`${key} ${level.key}`, level.doc_count]),
      ),
    );
  }

  /** With its cache of whole answers off: we keep none either, and live logs would void it. */
  private search(body: object): Promise<Answer> {
    return this.api.post('/logs/_search', body, { request_cache: false });
  }

  private async stats() {
    type Stats = { _all: { primaries: { store: { size_in_bytes: number }; merges: { current: number } } } };
    return (await this.api.get<Stats>('/logs/_stats'))._all.primaries;
  }
}
