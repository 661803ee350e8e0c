import { SECOND } from '../../time/index.js';
import { labelsOf, type Labels, type PipedLine } from '../query/pipeline/pipeline.js';
import type { Steps } from './loki-reader.js';
import type { Series } from './series.js';

export const nanosOf = (time: number) => `${time}000000`;

const pairsOf = (json: string) => JSON.parse(json) as Labels;

/** With `categorizes`, a line's own labels stand beside it. Otherwise they divide its stream. */
export function streamsOf(lines: readonly PipedLine[], categorizes = false): object[] {
  const streams = new Map<string, { stream: object; values: unknown[] }>();
  for (const { time, text, stream, structuredMetadata, parsed } of lines) {
    const parts = categorizes ? [stream] : [stream, structuredMetadata, parsed];
    const key = parts.join();
    const known = streams.get(key) ?? {
      stream: Object.fromEntries(labelsOf(parts.flatMap(pairsOf))),
      values: [],
    };
    streams.set(key, known);
    const objectOf = (json: string) => (json === '[]' ? undefined : Object.fromEntries(pairsOf(json)));
    const own = categorizes
      ? [{ structuredMetadata: objectOf(structuredMetadata), parsed: objectOf(parsed) }]
      : [];
    known.values.push([nanosOf(time), text, ...own]);
  }
  return [...streams.values()];
}

export function pointOf(time: number, value: number): [number, string] {
  return [
    time / SECOND,
    String(value)
      .replace(/^Infinity/, '+Inf')
      .replace('Infinity', 'Inf'),
  ];
}

export function pointsOf({ points }: Series, { start, step }: Steps): [number, string][] {
  return points.flatMap((value, at) => (value === undefined ? [] : [pointOf(start + at * step, value)]));
}
