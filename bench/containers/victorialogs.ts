import { setTimeout as sleep } from 'node:timers/promises';
import { parseStat } from '@bls/protocol';
import type { ContainerEvent } from '../data/containers.js';
import { envelopeOf, runtimeTime } from '../data/shippers.js';
import { Api, freePort, timed, until, type Lab, type Program } from '../harness/index.js';
import { keyOf, type Asked, type Bounds } from './question.js';

/** The generated lines can be older than its default retention. */
const RETENTION = '-retentionPeriod=100y';
/** It estimates a percentile from a sample, so ours must lie between its percentiles this far to each side. */
const PERCENTILE_MARGIN = 0.015;
/** How far our manual lets a stat be from the exact figure. Sums differ by their order of adding. */
const TOLERANCES: Record<string, number> = { percentile: 0.01, distinct: 0.02, sum: 1e-9, avg: 1e-9 };

type Row = Record<string, string>;

export class VictoriaLogs {
  private constructor(
    public server: Program,
    private readonly start: () => Promise<Program>,
    private readonly api: Api,
  ) {}

  static async start(lab: Lab, program: string): Promise<VictoriaLogs> {
    const address = `127.0.0.1:${await freePort()}`;
    const flags = [`-httpListenAddr=${address}`, `-storageDataPath=${lab.folder()}`, RETENTION];
    const api = new Api(lab, `http://${address}`);
    const start = async () => {
      const server = await lab.start(program, flags, { env: {} }, 'SIGTERM');
      await server.whenReady(() => api.answers('/health'));
      return server;
    };
    return new VictoriaLogs(await start(), start, api);
  }

  async restart(): Promise<void> {
    await this.server.stop();
    this.server = await this.start();
  }

  /** It gets each event joined and parsed. Gives its CPU time until all are on disk and its merges are over. */
  async takeIn(batches: Iterable<ContainerEvent[]>): Promise<number> {
    const { cpuMs } = await timed(async () => {
      for (const events of batches)
        await this.api.discard('POST', '/insert/jsonline', {
          query: { _stream_fields: 'container,pod' },
          body: events.map(parsedLine).join('\n'),
          headers: { 'content-type': 'application/stream+json' },
        });
      await this.api.discard('GET', '/internal/force_flush');
      await this.settle();
    }, [this.server]);
    return cpuMs;
  }

  /** After a forced merge, which is not counted as intake, and which favours its size and its searches. */
  async storedBytes(): Promise<number> {
    await this.api.discard('GET', '/internal/force_merge');
    await until('the forced merge', () => /forced merge .* finished/.test(this.server.output()));
    await this.settle();
    return (await this.metrics())('vl_data_size_bytes');
  }

  /** The ways to ask it, each as a function that sends the request. `step` is that of our histogram. */
  ways(asked: Asked, step?: number): (() => Promise<Row[]>)[] {
    return (asked.logsQl ?? ['*']).flatMap((terms) => {
      const filter = filterOf(asked, terms);
      if (asked.answer !== 'lines') return [() => this.rows(statsOf(asked, filter, step))];
      return [() => this.rows(filter, 100), () => this.rows(`${filter} | last 100 by (_time)`)];
    });
  }

  /** What our answer may be, given the rows of one of the ways. */
  async boundsOf(asked: Asked, rows: Row[]): Promise<Bounds> {
    if (asked.answer === 'lines') return Object.fromEntries(rows.map((row) => [keyOf(timeOf(row)), [1, 1]]));
    const { kind = '' } = parseStat(asked.stat ?? 'count') ?? {};
    if (kind === 'percentile') {
      const filter = filterOf(asked, asked.logsQl?.[0] ?? '*');
      rows = await this.rows(statsOf(asked, filter, undefined, PERCENTILE_MARGIN));
    }
    const tolerance = TOLERANCES[kind] ?? 0;
    const bounds = rows.map((row): [string, [number, number]] => [
      keyOf(timeOf(row), ...groupFields(asked).map((field) => row[field])),
      [Number(row.figure) * (1 - tolerance), Number(row.most ?? row.figure) * (1 + tolerance)],
    ]);
    return Object.fromEntries(bounds.filter(([, [, most]]) => most > 0));
  }

  private async rows(query: string, limit?: number): Promise<Row[]> {
    const { body } = await this.api.open('GET', '/select/logsql/query', { query: { query, limit } });
    return (await body.text()).split('\n').flatMap((row) => (row ? [JSON.parse(row) as Row] : []));
  }

  private async settle(): Promise<void> {
    await until('its merges', async () => {
      // It renews its metrics once a second.
      await sleep(1100);
      const sum = await this.metrics();
      return sum('vl_storage_rows{type="storage/inmemory"}') === 0 && sum('vl_active_merges') === 0;
    });
  }

  /** Gives a function that adds up the series whose names begin with a text. */
  private async metrics(): Promise<(prefix: string) => number> {
    const series = (await (await this.api.open('GET', '/metrics')).body.text()).split('\n');
    return (prefix) =>
      series
        .filter((each) => each.startsWith(prefix))
        .reduce((total, each) => total + Number(each.split(' ').at(-1)), 0);
  }
}

function parsedLine(event: ContainerEvent): string {
  const { pod, level, message, fields } = event;
  const own = { _time: runtimeTime(event), _msg: message, level, container: pod.app, pod: pod.name };
  return JSON.stringify(Object.assign(own, envelopeOf(event), fields));
}

const timeOf = ({ _time }: Row) => (_time ? Date.parse(_time) : null);
const groupFields = ({ answer, by = [] }: Asked) => (answer === 'histogram' ? ['level'] : by);

function filterOf({ project, from, to }: Asked, terms: string): string {
  const iso = (time: number) => new Date(time).toISOString();
  return [
    project && `{container="${project}"}`,
    (from ?? to) && `_time:[${iso(from ?? 0)}, ${iso(to ?? Date.UTC(2200))})`,
    `(${terms})`,
  ]
    .filter(Boolean)
    .join(' ');
}

function statsOf(asked: Asked, filter: string, step = (asked.stepSeconds ?? 0) * 1000, margin = 0): string {
  const by = [...(step > 0 ? [`_time:${step}ms`] : []), ...groupFields(asked)];
  const stats = `${filter} | stats ${by.length > 0 ? `by (${by.join(', ')})` : ''}`;
  const stat = parseStat(asked.stat ?? 'count');
  if (!stat || stat.kind === 'count') return `${stats} count() figure`;
  if (stat.kind !== 'percentile')
    return `${stats} ${stat.kind === 'distinct' ? 'count_uniq' : stat.kind}(${stat.field}) figure`;
  const quantile = (shift: number) => `quantile(${Math.min(1, stat.percent / 100 + shift)}, ${stat.field})`;
  return `${stats} ${quantile(-margin)} figure${margin > 0 ? `, ${quantile(margin)} most` : ''}`;
}
