import { gzipSync } from 'node:zlib';
import { logListKey } from '@bls/protocol';
import { payments } from '../containers/main-services.js';
import { containerEvents } from '../data/containers.js';
import { logLines, type GeneratedLine } from '../data/log-lines.js';
import { fluentBitBody } from '../data/shippers.js';
import type { Api, BenchRedis } from '../harness/index.js';

export interface Producer {
  project: string;
  /** Sends its next lines. A stack trace belongs to the line before it, and is not counted. */
  send: (lines: number) => Promise<unknown>;
}

const OWN_LISTS = ['list-1', 'list-2', 'list-3', 'list-4'];
export const CONTAINERS = ['container-1', 'container-2', 'container-3', 'container-4'];
export const PROJECTS = [...OWN_LISTS, ...CONTAINERS, 'otlp', 'loki'];

/** One for each project, over every way in. Together they make `rate` lines a second. */
export function producers(redis: BenchRedis, logs: Api, rate: number): Producer[] {
  const gapMs = (PROJECTS.length * 1000) / rate;
  let seed = 0;
  const options = () => ({ seed: ++seed, startAt: Date.now(), gapMs });
  const producer = <T>(
    project: string,
    source: Iterator<T, never>,
    send: (batch: T[]) => Promise<unknown>,
  ) => ({
    project,
    send: (length: number) => send(Array.from({ length }, () => source.next().value)),
  });

  return [
    ...OWN_LISTS.map((project) =>
      producer(project, logLines(options()), (lines) => redis.client.rpush(logListKey(project), ...lines)),
    ),
    ...CONTAINERS.map((project) =>
      producer(project, containerEvents([{ ...payments, name: project }], options()), (events) =>
        logs.discard('POST', '/api/logs', {
          body: gzipSync(fluentBitBody(events)),
          headers: { 'content-type': 'application/x-ndjson', 'content-encoding': 'gzip' },
        }),
      ),
    ),
    producer('otlp', logLines(options()), (lines) => logs.post('/v1/logs', otlpBody('otlp', lines))),
    producer('loki', logLines(options()), (lines) => logs.post('/loki/api/v1/push', lokiBody('loki', lines))),
  ];
}

const parse = (line: string) => JSON.parse(line) as GeneratedLine;
const nanosOf = ({ timestamp }: GeneratedLine) => `${Date.parse(timestamp)}000000`;

function otlpBody(project: string, lines: string[]): object {
  const attributes = (fields: GeneratedLine['metadata']) =>
    Object.entries(fields).map(([key, value]) => ({
      key,
      value: typeof value === 'number' ? { doubleValue: value } : { stringValue: value },
    }));
  const logRecords = lines.map(parse).map((line) => ({
    timeUnixNano: nanosOf(line),
    severityText: line.level,
    body: { stringValue: line.message },
    attributes: attributes(line.metadata),
  }));
  const resource = { attributes: attributes({ 'service.name': project }) };
  return { resourceLogs: [{ resource, scopeLogs: [{ logRecords }] }] };
}

function lokiBody(app: string, lines: string[]): object {
  return { streams: [{ stream: { app }, values: lines.map((line) => [nanosOf(parse(line)), line]) }] };
}
