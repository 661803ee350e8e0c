import { countBy } from 'es-toolkit';
import type { ListWindow } from '../../storage/ports.js';

/** Where an entry was in its list, and how to know it again after a trim has moved it. */
export interface ListAnchor {
  index: number;
  fingerprint: number;
  /** An older entry that tells this one from later copies of it. The distance is 0 when there is none. */
  distance: number;
  olderFingerprint: number;
}

const POSITION = /^[\da-z]{1,7}-[\da-z]{1,7}(?:-[\da-z]{1,2}-[\da-z]{1,7})?$/;

/** Null for a position of the other storage mode. */
export function listAnchor(position: string): ListAnchor | null {
  if (!POSITION.test(position)) return null;
  const [index = 0, fingerprint = 0, distance = 0, olderFingerprint = 0] = position
    .split('-')
    .map((part) => parseInt(part, 36));
  return { index, fingerprint, distance, olderFingerprint };
}

/** The most that two digits of a position hold. */
const MAX_DISTANCE = 36 ** 2 - 1;

/** Gives and recognises the positions of one window's entries. Indexes are the window's own. */
export class ListPositions {
  private readonly fingerprints: number[] = [];
  private olderSingles: number[] | undefined;

  constructor(readonly window: ListWindow) {}

  get last(): number {
    return this.window.lines.length - 1;
  }

  position(index: number): string {
    return `${(this.window.start + index).toString(36)}-${this.fingerprint(index).toString(36)}`;
  }

  /** Also names an older entry, so that a later copy of the line is not taken for it. */
  tailPosition(index: number): string {
    const older = this.olderSingle(index);
    if (older === null) return this.position(index);
    return `${this.position(index)}-${(index - older).toString(36)}-${this.fingerprint(older).toString(36)}`;
  }

  /** The nearest older entry that the window holds only once. */
  olderSingle(index: number): number | null {
    const older = (this.olderSingles ??= this.findOlderSingles())[index] ?? -1;
    return older >= 0 && index - older <= MAX_DISTANCE ? older : null;
  }

  /** `unconfirmed` when the entry is the same, but the older one lies before the window. */
  compare(index: number, anchor: ListAnchor): 'same' | 'unconfirmed' | 'other' {
    if (this.fingerprint(index) !== anchor.fingerprint) return 'other';
    if (index < anchor.distance) return 'unconfirmed';
    const confirmed =
      anchor.distance === 0 || this.fingerprint(index - anchor.distance) === anchor.olderFingerprint;
    return confirmed ? 'same' : 'other';
  }

  private findOlderSingles(): number[] {
    const all = this.window.lines.map((_, index) => this.fingerprint(index));
    const copies = countBy(all, (each) => each);
    let single = -1;
    return all.map((_, index) => (copies[all[index - 1] ?? -1] === 1 ? (single = index - 1) : single));
  }

  private fingerprint(index: number): number {
    return (this.fingerprints[index] ??= fingerprintOf(this.window.lines[index] as Uint8Array));
  }
}

function fingerprintOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return hash >>> 0;
}
