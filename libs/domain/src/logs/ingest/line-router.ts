import { Buffer } from 'node:buffer';
import { formatSize } from '@bls/protocol';
import { memoize } from 'es-toolkit';
import type { ByteReservation } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import { decodeText, latin1 } from '../line/bytes.js';
import type { ShippedEntry, ShippedStream } from '../line/envelopes/shipped-entry.js';
import { hasPodMetadata, workloadOf } from '../line/envelopes/workload.js';
import { parseFields } from '../line/formats/lenient-json.js';
import type { LineMetadata } from '../line/mapped-line.js';
import { PodProjects } from './pod-projects.js';
import { requireFewLines } from './posted-lines.js';
import { originOfLabels, originOfLine, projectOf, type RoutingRules } from './routing.js';
import { envelopeWriter } from './shippers/shipped-stream.js';

/** Every entry is stored with its stream's labels, so a small body can grow a lot. */
const MAX_SHIPPED_BYTES = 64 * 1024 * 1024;

/** Each project's lines, in the order of the body. */
export type RoutedLines = Map<string, Uint8Array[]>;

/** Sorts the lines of a body by project. A `project` that the request names takes them all. */
export class LineRouter {
  constructor(private readonly rules: RoutingRules) {}

  routeLines(lines: Uint8Array[], project?: string): RoutedLines {
    if (project !== undefined) return new Map([[project, lines]]);
    const routed: RoutedLines = new Map();
    const pods = new PodProjects();
    for (const line of lines) {
      const bytes = latin1(line);
      let name = pods.find(bytes);
      if (name === undefined) {
        const text = decodeText(line).trim();
        const fields = text[0] === '{' ? parseFields(text) : null;
        name = projectOf(fields ? [originOfLine(fields, this.rules)] : [], this.rules);
        if (fields && hasPodMetadata(fields)) pods.add(bytes, name);
      }
      add(routed, name, line);
    }
    return routed;
  }

  routeStreams(
    streams: readonly ShippedStream[],
    reservation: ByteReservation,
    project?: string,
  ): RoutedLines {
    requireFewLines(streams.reduce((total, { entries }) => total + entries.length, 0));
    const routed: RoutedLines = new Map();
    let bytes = 0;
    // Fluent Bit can send every entry as a stream of its own.
    const readStream = memoize(
      (labels: LineMetadata) => [this.entryRouter(labels), envelopeWriter(labels)] as const,
      { getCacheKey: (labels) => JSON.stringify(labels) },
    );
    for (const { labels, entries } of streams) {
      const [projectOfEntry, envelopeOf] = readStream(labels);
      for (const entry of entries) {
        const line = Buffer.from(envelopeOf(entry));
        if ((bytes += line.length) > MAX_SHIPPED_BYTES) throw tooLargeWithLabels();
        reservation.add(line.length);
        add(routed, project ?? projectOfEntry(entry), line);
      }
    }
    return routed;
  }

  /**
   * Fluent Bit leaves the pod's metadata in each entry's attributes or text, under labels that name only itself. Where
   * the labels name a workload, the entry is the application's own and does not count.
   */
  private entryRouter(labels: LineMetadata): (entry: ShippedEntry) => string {
    const { rules } = this;
    const stream = originOfLabels(labels);
    const ofStream = projectOf([stream], rules);
    if (Object.keys(stream.workload).length > 0) return () => ofStream;

    const [pods, byContainer] = [new PodProjects(), new Map<string, string>()];
    const ofPod = (fields: LineMetadata) => projectOf([originOfLine(fields), stream], rules);
    const readPod = (text: string) => {
      const fields = parseFields(text);
      return fields && hasPodMetadata(fields) ? pods.add(text, ofPod(fields)) : undefined;
    };
    return ({ fields, text }) => {
      if (hasPodMetadata(fields)) {
        const { namespace, pod, container } = workloadOf({ kubernetes: fields.kubernetes });
        const key = `${namespace} ${pod} ${container}`;
        const project = byContainer.get(key) ?? ofPod(fields);
        if (pod !== undefined) byContainer.set(key, project);
        return project;
      }
      if (text[0] === '{' && text.includes('"kubernetes"')) {
        const project = pods.find(text) ?? readPod(text);
        if (project !== undefined) return project;
      }
      return ofStream === rules.defaultProject ? projectOf([originOfLine(fields, rules)], rules) : ofStream;
    };
  }
}

function add(routed: RoutedLines, project: string, line: Uint8Array): void {
  if (!routed.get(project)?.push(line)) routed.set(project, [line]);
}

function tooLargeWithLabels(): Refusal {
  const message = `With their labels, the entries take more than ${formatSize(MAX_SHIPPED_BYTES)}. Send smaller batches.`;
  return new Refusal('too-large', 'body-too-large', message);
}
