import type { Millis } from '../../time/index.js';
import type { LineMapper } from '../line/line-mapper.js';
import type { MappedLine, PlacedLine } from '../line/mapped-line.js';
import { storedPosition } from '../storage/blocks/position.js';
import type { PipedLine } from './pipeline/pipeline.js';
import type { FoundLine } from './project-log.js';

export interface LineOrigin {
  project: string;
  mapper: LineMapper;
}

export class StoredLine implements FoundLine {
  private placed: PlacedLine | undefined;

  constructor(
    private readonly origin: LineOrigin,
    readonly bytes: Uint8Array,
    readonly sortTime: Millis,
    private readonly number: number,
    readonly piped?: PipedLine,
  ) {}

  get position(): string {
    return storedPosition(this.number);
  }

  get tailPosition(): string {
    return this.position;
  }

  get line(): PlacedLine {
    const { project, mapper } = this.origin;
    const { bytes, position, sortTime } = this;
    return (this.placed ??= placeLine(mapper.mapPlain(bytes, sortTime), project, position, sortTime));
  }
}

/** Names each field, because a spread is several times as slow. */
export function placeLine(
  line: MappedLine,
  project: string,
  position: string,
  arrivedAt: Millis,
): PlacedLine {
  const { id, time, level, message, metadata, unshown, wholeText, cut } = line;
  return { id, time, level, message, metadata, unshown, wholeText, cut, project, position, arrivedAt };
}
