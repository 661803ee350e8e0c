/** A small seeded generator (sfc32), so that every run and every system gets the same data. */
export class Random {
  private a = 0x9e3779b9;
  private b = 0x243f6a88;
  private c = 0xb7e15162;
  private counter: number;

  constructor(seed: number) {
    this.counter = seed;
    for (let warmUp = 0; warmUp < 15; warmUp++) this.word();
  }

  /** From 0 up to, and never reaching, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  /** Small values are the common ones, as with latencies and with the users who are most active. */
  skewed(bound: number): number {
    return Math.floor(this.fraction() ** 3 * bound);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** Random digits in a base of up to 36. */
  digits(length: number, base: number): string {
    let text = '';
    while (text.length < length) text += '0123456789abcdefghijklmnopqrstuvwxyz'[this.below(base)];
    return text;
  }

  uuid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.digits(length, 16)).join('-');
  }

  private word(): number {
    const word = (this.a + this.b + this.counter++) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + word) | 0;
    return word >>> 0;
  }
}
