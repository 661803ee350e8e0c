import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { Api, freePort, type Lab, type Program } from '../harness/index.js';

/** One process on loopback, with no usage reports and no cache of results. */
export async function startLoki(lab: Lab, program: string): Promise<Program & { api: Api }> {
  const [folder, host, port] = [lab.folder(), '127.0.0.1', await freePort()];
  const config = {
    auth_enabled: false,
    analytics: { reporting_enabled: false },
    server: {
      http_listen_address: host,
      http_listen_port: port,
      grpc_listen_address: host,
      grpc_listen_port: await freePort(),
      log_level: 'error',
      grpc_server_max_recv_msg_size: 1e8,
    },
    common: {
      instance_addr: host,
      path_prefix: folder,
      replication_factor: 1,
      ring: { kvstore: { store: 'inmemory' } },
    },
    memberlist: { bind_addr: [host] },
    ingester: { lifecycler: { min_ready_duration: '0s' } },
    schema_config: {
      configs: [
        {
          from: '2020-01-01',
          store: 'tsdb',
          object_store: 'filesystem',
          schema: 'v13',
          index: { prefix: 'index_', period: '24h' },
        },
      ],
    },
    storage_config: { filesystem: { directory: join(folder, 'chunks') } },
    // Its shards make avg_over_time divide by lines that lack the unwrapped label.
    query_range: {
      parallelise_shardable_queries: false,
      cache_results: false,
      cache_series_results: false,
      cache_label_results: false,
    },
    limits_config: {
      ingestion_rate_mb: 1000,
      ingestion_burst_size_mb: 1000,
      per_stream_rate_limit: '1GB',
      per_stream_rate_limit_burst: '1GB',
      shard_streams: { enabled: false },
    },
  };
  writeFileSync(join(folder, 'loki.yaml'), stringify(config));
  const server = await lab.start(program, [`-config.file=${join(folder, 'loki.yaml')}`], { env: {} });
  const api = new Api(lab, `http://${host}:${port}`);
  await server.whenReady(() => api.answers('/ready'));
  return { ...server, api };
}

interface Result {
  stream?: Record<string, string>;
  metric?: Record<string, string>;
  values?: [string | number, string][];
  value?: [number, string];
}

/** The manual lists these labels as different from Loki's. */
const OURS_ALONE = ['project', 'level', 'level_extracted', 'detected_level', '__error_details__'];

/** One sorted text for each line or point. A refusal is its status. */
export async function answerOf(
  api: Api,
  path: string,
  query: Record<string, string | number>,
): Promise<string[]> {
  try {
    const { data } = await api.get<{ data: { result: Result[] } }>(`/loki/api/v1/${path}`, query);
    return data.result
      .flatMap(({ stream, metric, value, values = value ? [value] : [] }) => {
        const labels = Object.entries(stream ?? metric ?? {}).filter(
          ([name, text]) => text !== '' && !OURS_ALONE.includes(name),
        );
        return values.map(
          ([time, text]) =>
            `${time} ${stream ? text : Number(text).toPrecision(9)} ${labels.sort().join(' ')}`,
        );
      })
      .sort();
  } catch (error) {
    const status = / answered (\d+)/.exec(String(error));
    if (status) return [`refused with ${status[1]}`];
    throw error;
  }
}
