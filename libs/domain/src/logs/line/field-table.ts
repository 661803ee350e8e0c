export interface FieldUse<Role> {
  role: Role;
  /** Lower is better. */
  rank: number;
  /** The way on from the top-level key; empty when its own value is meant. */
  path: readonly string[];
}

/** Gives null for a value that does not count. */
type Reader<Role> = (value: unknown, role: Role) => string | null;

/** Past this, a key's letter case is folded each time that it is seen. */
const MAX_KNOWN_KEYS = 5000;
const MAX_KEY_LENGTH = 50;
const UNUSED: readonly never[] = [];

/** The names under which programs write each role, best first. A dotted name is a nested field, or a key with dots. */
export class FieldTable<Role extends string> {
  private readonly uses = new Map<string, readonly FieldUse<Role>[]>();

  constructor(
    private readonly names: Record<Role, string>,
    private readonly options = { anyCase: false },
  ) {
    for (const [role, list] of Object.entries(names) as [Role, string][]) {
      list.split(/\s+/).forEach((name, rank) => {
        const [key = '', ...path] = name.split('.');
        this.add(name, { role, rank, path: [] });
        if (path.length > 0) this.add(key, { role, rank, path });
        if (path.length > 1) this.add(key, { role, rank, path: [path.join('.')] });
      });
    }
  }

  usesOf(key: string): readonly FieldUse<Role>[] {
    const known = this.uses.get(key);
    if (known || !this.options.anyCase || key.length > MAX_KEY_LENGTH) return known ?? UNUSED;
    const uses = this.uses.get(key.toLowerCase()) ?? UNUSED;
    if (this.uses.size < MAX_KNOWN_KEYS) this.uses.set(key, uses);
    return uses;
  }

  /** The value of a role under its best name. */
  best(fields: Record<string, unknown>, role: Role, read: Reader<Role> = scalarText): string | null {
    let best: string | null = null;
    let bestRank = Infinity;
    for (const key in fields) {
      for (const use of this.usesOf(key)) {
        const text =
          use.role === role && use.rank < bestRank ? read(valueAt(fields[key], use.path), role) : null;
        if (text === null) continue;
        best = text;
        bestRank = use.rank;
      }
    }
    return best;
  }

  /** The best value of each role that the fields have. */
  pick(fields: Record<string, unknown>, read?: Reader<Role>): Partial<Record<Role, string>> {
    const picked: Partial<Record<Role, string>> = {};
    for (const role in this.names) {
      const text = this.best(fields, role, read);
      if (text !== null) picked[role] = text;
    }
    return picked;
  }

  private add(name: string, use: FieldUse<Role>): void {
    const key = this.options.anyCase ? name.toLowerCase() : name;
    this.uses.set(key, [...(this.uses.get(key) ?? []), use]);
  }
}

/** A text that is not empty, or a number as text. */
export function scalarText(value: unknown): string | null {
  return (typeof value === 'string' && value !== '') || typeof value === 'number' ? String(value) : null;
}

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(start: unknown, path: readonly string[]): unknown {
  let value = start;
  for (const key of path) value = isFields(value) ? value[key] : undefined;
  return value;
}
