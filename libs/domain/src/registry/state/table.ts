/** Immutable records by key. Every write is reported, so that it can be committed or taken back. */
export class Table<T> {
  readonly rows = new Map<string, T>();

  constructor(private readonly beforeWrite: (key: string) => void) {}

  get size(): number {
    return this.rows.size;
  }

  get(key: string): T | undefined {
    return this.rows.get(key);
  }

  values(): IterableIterator<T> {
    return this.rows.values();
  }

  set(key: string, value: T): void {
    this.beforeWrite(key);
    this.rows.set(key, value);
  }

  delete(key: string): void {
    if (!this.rows.has(key)) return;
    this.beforeWrite(key);
    this.rows.delete(key);
  }
}
