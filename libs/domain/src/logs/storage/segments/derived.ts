/** An estimate of what the heap spends on a segment. It grows as searches read more of it. */
export interface Meter {
  bytes: number;
}

/** Keeps what searches have worked out from data that never changes. */
export class Derived {
  private known: Map<string, unknown> | undefined;

  constructor(readonly meter: Meter = { bytes: 0 }) {}

  /** A key must always go with the same `make`. */
  get<T extends { byteLength: number }>(key: string, make: () => T): T {
    let value = this.known?.get(key) as T | undefined;
    if (value === undefined) {
      (this.known ??= new Map()).set(key, (value = make()));
      this.meter.bytes += value.byteLength;
    }
    return value;
  }
}
