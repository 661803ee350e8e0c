import { ERROR, ERROR_DETAILS, labelsOf, type Labels, type PipedLine } from './pipeline.js';
import type { PrintedLines, Stream } from './printed-lines.js';

/** Gives false for a line that is left out. */
export type Step = (line: LineState) => boolean;

/** One line on its way through the stages. */
export class LineState {
  /** False while the stages have read only the stream's labels. All lines of the stream then end the same. */
  isOwn = false;
  sample = 0;
  stream!: Stream;
  /** What the stages have set. Null is a label that they removed. */
  readonly changed = new Map<string, string | null>();

  private row = 0;
  private formatted: string | undefined;

  constructor(private readonly lines: PrintedLines) {}

  moveTo(row: number): void {
    this.row = row;
    this.stream = this.lines.streamAt(row);
    this.formatted = undefined;
    this.isOwn = false;
    if (this.changed.size > 0) this.changed.clear();
  }

  get text(): string {
    this.isOwn = true;
    return this.formatted ?? this.lines.textAt(this.row);
  }

  set text(text: string) {
    this.formatted = text;
  }

  get(name: string): string | undefined {
    const changed = this.changed.get(name);
    if (changed !== undefined) return changed ?? undefined;
    return this.stream.labels.get(name) ?? (name === ERROR ? undefined : this.inMetadata(name));
  }

  /** The name under which a parser adds a label. */
  freeName(name: string): string {
    const { labels, added } = this.stream;
    const isTaken = labels.has(name) ? !added.includes(name) : this.inMetadata(name) !== undefined;
    return isTaken ? `${name}_extracted` : name;
  }

  /** The first error stays. */
  fail(error: string, details: string): void {
    if (!this.changed.get(ERROR)) this.changed.set(ERROR, error).set(ERROR_DETAILS, details);
  }

  labels(): Labels {
    const all = new Map([...this.metadata, ...this.stream.labels]);
    for (const [name, value] of this.changed) all.set(name, value ?? '');
    return labelsOf(all);
  }

  piped(time: number): PipedLine {
    const { changed, stream, text } = this;
    const json = (pairs: Labels) => (pairs.length === 0 ? '[]' : JSON.stringify(labelsOf(pairs)));
    const isStreamKept = ![...changed.keys()].some((name) => stream.labels.has(name));
    return {
      time,
      text,
      stream: isStreamKept ? stream.key : json([...stream.labels].filter(([name]) => !changed.has(name))),
      structuredMetadata: json(
        this.metadata.filter(([name]) => !changed.has(name) && !stream.labels.has(name)),
      ),
      parsed: json([...changed].map(([name, value]) => [name, value ?? ''])),
    };
  }

  private get metadata(): Labels {
    this.isOwn = true;
    return this.lines.metadataAt(this.row);
  }

  private inMetadata(name: string): string | undefined {
    for (const [own, value] of this.metadata) if (own === name) return value;
    return undefined;
  }
}
