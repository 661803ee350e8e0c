import { crc32 } from 'node:zlib';
import { compress, decompress } from '../brotli.js';
import { joinBytes, VarintReader, VarintWriter } from '../varint.js';

/** Smaller parts are compressed together, because each call and each stream has a cost of its own. */
const SMALL_PART_BYTES = 4096;
/** It takes a tenth less memory than 1, for 0.3 µs more a line. */
const BROTLI_QUALITY = 2;

/**
 * Stored as varints: the CRC-32 of all that follows; a list of each part's size; a list of its compressed size, or 0
 * for a small part. Then come the parts that have a compressed size, and last all the small ones in one stream.
 */
export function compressParts(parts: readonly Uint8Array[]): Uint8Array[] {
  const pack = (bytes: Uint8Array) => compress(bytes, BROTLI_QUALITY);
  const own = parts.map((part) => (part.length < SMALL_PART_BYTES ? new Uint8Array() : pack(part)));
  const small = joinBytes(parts.filter(({ length }) => length < SMALL_PART_BYTES));
  const sizes = new VarintWriter()
    .writeList(parts.map(({ length }) => length))
    .writeList(own.map(({ length }) => length));
  const checked = joinBytes([sizes.bytes(), ...own, pack(small)]);
  return [new VarintWriter().write(crc32(checked)).bytes(), checked];
}

/** Decompresses each part when it is first asked for. The constructor throws when any part is damaged. */
export class CompressedParts {
  private readonly sizes: number[];
  private readonly streams: Uint8Array[];
  private readonly smallStream: Uint8Array;
  private readonly opened: (Uint8Array | undefined)[] = [];

  constructor(stored: VarintReader) {
    const [checksum, checked] = [stored.read(), stored.take()];
    if (checked.length === 0 || crc32(checked) !== checksum)
      throw new RangeError('The block does not match its checksum.');
    const reader = new VarintReader(checked);
    this.sizes = reader.readList();
    this.streams = reader.readList().map((length) => reader.take(length));
    this.smallStream = reader.take();
  }

  at(part: number): Uint8Array {
    const stream = this.streams[part] as Uint8Array;
    if (stream.length > 0) return (this.opened[part] ??= decompress(stream, this.sizes[part] as number));
    if (!this.opened[part]) this.openSmallParts();
    return this.opened[part] as Uint8Array;
  }

  private openSmallParts(): void {
    const small = [...this.sizes.entries()].filter(([part]) => this.streams[part]?.length === 0);
    const total = small.reduce((sum, [, size]) => sum + size, 0);
    const reader = new VarintReader(decompress(this.smallStream, total));
    for (const [part, size] of small) this.opened[part] = reader.take(size);
  }
}
