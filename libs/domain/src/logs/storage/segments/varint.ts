/** Whole numbers up to 2^53, seven bits to a byte, low bits first. */
export class VarintWriter {
  private readonly written: number[] = [];

  write(value: number): this {
    let rest = value;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.written.push((rest % 0x80) | 0x80);
    this.written.push(rest);
    return this;
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.written);
  }
}

export class VarintReader {
  constructor(
    private readonly bytes: Uint8Array,
    private at = 0,
  ) {}

  read(): number {
    const first = this.bytes[this.at++] ?? 0;
    if (first < 0x80) return first;
    let value = first & 0x7f;
    for (let worth = 0x80; ; worth *= 0x80) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 0x7f) * worth;
      if (byte < 0x80) return value;
    }
  }

  readList(): number[] {
    const values = [];
    for (let left = Math.min(this.read(), this.bytes.length); left > 0; left--) values.push(this.read());
    return values;
  }

  /** The next `length` bytes; all that are left when it is absent. */
  take(length = this.bytes.length - this.at): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/** Folds the sign into the lowest bit. */
export function zigzag(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

export function unzigzag(value: number): number {
  return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
}
