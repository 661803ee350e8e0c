import type { Millis } from '../../time/index.js';
import type { LineNumber } from '../blocks/block.js';
import type { LineMapper } from '../lines/line-mapper.js';
import type { PlacedLine } from '../lines/mapped-line.js';
import type { FoundLine } from './project-log.js';

export interface LineOrigin {
  project: string;
  mapper: LineMapper;
}

abstract class LazyLine implements FoundLine {
  abstract readonly position: string;
  abstract readonly sortTime: Millis;

  private mapped: PlacedLine | undefined;

  constructor(
    private readonly origin: LineOrigin,
    readonly bytes: Uint8Array,
    protected readonly arrivedAt: Millis,
    protected readonly number: number,
  ) {}

  get line(): PlacedLine {
    if (this.mapped) return this.mapped;
    const { id, time, level, message, metadata, cut } = this.origin.mapper.map(this.bytes);
    const { origin, position, arrivedAt } = this;
    return (this.mapped = {
      id,
      time,
      level,
      message,
      metadata,
      cut,
      project: origin.project,
      position,
      arrivedAt,
    });
  }
}

export class StoredLine extends LazyLine {
  get position(): string {
    return storedPosition(this.number);
  }

  get sortTime(): Millis {
    return this.arrivedAt;
  }
}

/** A list keeps no arrival times, so the time of reading stands in. */
export class ListedLine extends LazyLine {
  get position(): string {
    return `${this.number.toString(36)}-${fingerprint(this.bytes).toString(36)}`;
  }

  get sortTime(): Millis {
    return this.line.time ?? this.arrivedAt;
  }
}

const LOW_DIGITS = 5;
const LOW_PART = 36 ** LOW_DIGITS;

/** In base 36. Two small numbers convert several times as fast as one large one. */
export function storedPosition(number: LineNumber): string {
  const high = Math.floor(number / LOW_PART);
  const low = (number - high * LOW_PART).toString(36);
  return high === 0 ? low : high.toString(36) + low.padStart(LOW_DIGITS, '0');
}

/** Null for a position of the other storage mode. */
export function storedNumber(position: string): LineNumber | null {
  return /^[\da-z]{1,11}$/.test(position) ? parseInt(position, 36) : null;
}

/** Where a line was in its list, and how to know it again after a trim has moved it. */
export interface ListAnchor {
  index: number;
  fingerprint: number;
}

export function listAnchor(position: string): ListAnchor | null {
  const [, index, hash] = /^([\da-z]{1,7})-([\da-z]{1,7})$/.exec(position) ?? [];
  return index && hash ? { index: parseInt(index, 36), fingerprint: parseInt(hash, 36) } : null;
}

export function fingerprint(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return hash >>> 0;
}
