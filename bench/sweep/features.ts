import { ok } from 'node:assert';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { LogsPage } from '@bls/protocol';
import type { BenchService } from '../harness/index.js';

/** Gives whether its answer is whole. A turn changes a value in the question. */
export type Feature = (turn: number) => Promise<boolean>;

const project = 'video-0';

/** Loki's API cannot mark an answer as partial, so it refuses one. */
function ifPastLimit(error: Error) {
  if (!/loki.* answered 400.*Narrow/s.test(error.message)) throw error;
  return { unfinished: true };
}

/** Every way to read logs, but the page. Each question is about all lines from `from` to `to`. */
export async function features(
  { api, token }: BenchService,
  from: number,
  to: number,
): Promise<Record<string, Feature>> {
  const { logs } = await api.get<LogsPage>('/api/logs', { project, limit: 50 });
  const lineOf = (turn: number) => logs[turn % logs.length];
  const get =
    (path: string, query: (turn: number) => object): Feature =>
    async (turn) => {
      const answer = await api.get<{ unfinished?: boolean }>(path, { ...query(turn) }).catch(ifPastLimit);
      return !answer.unfinished;
    };
  const http = (path: string, query: (turn: number) => object = () => ({})) =>
    get(`/api/logs${path}`, (turn) => ({ from: from - turn, to, ...query(turn) }));
  const loki = (path: string, query: (turn: number) => object) =>
    get(`/loki/api/v1/${path}`, (turn) => ({ start: `${from}000000`, end: `${to}000000`, ...query(turn) }));
  const step = `${Math.ceil((to - from) / 60_000)}s`;
  const cli =
    (...args: string[]): Feature =>
    async () => {
      const env = { BLS_URL: api.url, BLS_TOKEN: token };
      const { stdout } = await promisify(execFile)(process.execPath, ['dist/apps/cli/src/bin.js', ...args], {
        env,
      });
      ok(stdout !== '', `${args[0]} printed nothing.`);
      return true;
    };
  const since = ['--since', new Date(from).toISOString()];
  return {
    'HTTP: the newest lines of all projects': http(''),
    'HTTP: a pasted id': http('', (turn) => ({ q: `"${String(lineOf(turn)?.metadata.job)}"` })),
    'HTTP: a word that no line has': http('', (turn) => ({ q: `segfault${turn}` })),
    'HTTP: a histogram': http('/histogram'),
    'HTTP: a histogram of Chinese text': http('/histogram', () => ({ q: '空间不足' })),
    'HTTP: errors by pod': http('/aggregate', () => ({ query: 'level:error', by: 'pod' })),
    'HTTP: a p95 by a field': http('/aggregate', (turn) => ({
      query: `frames:>${turn}`,
      by: 'step',
      stat: 'p95(frames)',
    })),
    'HTTP: a p95 from extract, one project': http('/aggregate', () => ({
      project,
      extract: 'took (?P<took>\\S+)',
      by: 'pod',
      stat: 'p95(took)',
    })),
    'HTTP: distinct values, one project': http('/aggregate', () => ({ project, stat: 'distinct(viewer)' })),
    'HTTP: a pattern': http('/aggregate', (turn) => ({ query: `/broker-[${turn % 6}-5]\\.kafka/` })),
    'HTTP: the fields sidebar': http('/fields'),
    'HTTP: error groups': http('/errors'),
    'HTTP: differences': http('/differences', () => ({ level: 'error' })),
    'HTTP: the lines around a line': get('/api/logs/context', (turn) => ({
      project,
      position: lineOf(turn)?.position,
    })),
    "HTTP: an export of one project's errors": (turn) =>
      api
        .discard('GET', '/api/logs/export', { query: { project, level: 'error', from: from - turn } })
        .then(() => true),
    "HTTP: a purge's dry run": async (turn) => {
      const query = `viewer:${String(lineOf(turn)?.metadata.viewer)}`;
      return !(await api.post<{ unfinished?: boolean }>('/api/logs/purge', { project, query, dryRun: true }))
        .unfinished;
    },
    'HTTP: sparklines': get('/api/logs/sparklines', () => ({ to, window: '24h' })),
    'HTTP: the timeline of all projects': get('/api/timeline', (turn) => ({ from: from - turn })),
    'LogQL: lines with a word': loki('query_range', (turn) => ({
      query: `{project="${project}"} |= "broker-${turn % 6}"`,
    })),
    'LogQL: volume by level': loki('query_range', () => ({
      step,
      query: `sum by (level) (count_over_time({project="${project}"}[${step}]))`,
    })),
    'LogQL: a p95 from JSON': loki('query_range', () => ({
      step,
      query: `quantile_over_time(0.95, {project="${project}"} | json | unwrap frames [${step}]) by (step)`,
    })),
    'LogQL: the values of a label': loki('label/pod/values', () => ({})),
    'Command line: logs': cli('logs', project, '--query', 'frames:>100'),
    'Command line: stats': cli('stats', '--by', 'pod', ...since),
    'Command line: errors': cli('errors', ...since),
  };
}
