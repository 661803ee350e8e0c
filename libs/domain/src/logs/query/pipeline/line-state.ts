import type { EntryPart } from '../../storage/segments/line-shapes.js';
import { ERROR, ERROR_DETAILS, labelsOf, type Labels, type PipedLine } from './pipeline.js';
import type { Stream } from './printed-line.js';
import type { PrintedLines } from './printed-lines.js';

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

  row = 0;
  private formatted: string | undefined;

  constructor(readonly lines: PrintedLines) {}

  moveTo(row: number): void {
    this.row = row;
    this.stream = this.lines.streams[this.lines.streamIdAt(row)] as Stream;
    this.formatted = undefined;
    this.isOwn = false;
    if (this.changed.size > 0) this.changed.clear();
  }

  get text(): string {
    this.isOwn = true;
    return this.formatted ?? this.lines.lineAt(this.row).text;
  }

  set text(text: string) {
    this.formatted = text;
  }

  /** What the line is stored as. Null when a stage has changed it. */
  get parts(): readonly EntryPart[] | null {
    this.isOwn = true;
    return this.formatted === undefined ? this.lines.partsAt(this.row) : null;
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
    return this.lines.lineAt(this.row).metadata;
  }

  private inMetadata(name: string): string | undefined {
    this.isOwn = true;
    return this.lines.mayHaveMetadata(this.row, name)
      ? this.metadata.find(([own]) => own === name)?.[1]
      : undefined;
  }
}
