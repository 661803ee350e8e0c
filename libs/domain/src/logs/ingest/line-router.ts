import { Buffer } from 'node:buffer';
import type { ByteReservation } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import { formatSize } from '../../text/index.js';
import { decodeText } from '../line/bytes.js';
import type { ShippedStream } from '../line/envelopes/shipped-entry.js';
import { hasPodMetadata } from '../line/envelopes/workload.js';
import { parseFields } from '../line/formats/lenient-json.js';
import { requireFewLines } from './posted-lines.js';
import { originOfLabels, originOfLine, projectOf, type Origin, type RoutingRules } from './routing.js';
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
    for (const line of lines) {
      const text = decodeText(line).trim();
      const fields = text[0] === '{' ? parseFields(text) : null;
      add(routed, projectOf(fields ? [originOfLine(fields)] : [], this.rules), line);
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
    for (const { labels, entries } of streams) {
      const origin = originOfLabels(labels);
      const ofStream = projectOf([origin], this.rules);
      const envelopeOf = envelopeWriter(labels);
      for (const entry of entries) {
        const line = Buffer.from(envelopeOf(entry));
        if ((bytes += line.length) > MAX_SHIPPED_BYTES) throw tooLargeWithLabels();
        reservation.add(line.length);
        add(routed, project ?? this.projectInEnvelope(entry.text, origin) ?? ofStream, line);
      }
    }
    return routed;
  }

  /**
   * Fluent Bit can leave the pod's metadata in the line, under labels that name only itself. Where the labels name
   * a workload, the line is the application's own text and does not count.
   */
  private projectInEnvelope(text: string, stream: Origin): string | null {
    if (Object.keys(stream.workload).length > 0 || text[0] !== '{' || !text.includes('"kubernetes"'))
      return null;
    const fields = parseFields(text);
    return fields && hasPodMetadata(fields) ? projectOf([originOfLine(fields), stream], this.rules) : null;
  }
}

function add(routed: RoutedLines, project: string, line: Uint8Array): void {
  if (!routed.get(project)?.push(line)) routed.set(project, [line]);
}

function tooLargeWithLabels(): Refusal {
  const message = `With their labels, the entries take more than ${formatSize(MAX_SHIPPED_BYTES)}. Send smaller batches.`;
  return new Refusal('too-large', 'body-too-large', message);
}
