interface SourceAwareJson {
  parse(text: string, revive: (key: string, value: unknown, context: { source: string }) => unknown): unknown;
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): value is { rawJSON: string };
}

const json = JSON as unknown as SourceAwareJson;

/** Parses JSON so that a 64-bit id keeps its digits, also when it is written out again. */
export function parseExactly(text: string): unknown {
  // A reviver makes parsing several times slower, and few texts hold a number this long.
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  return json.parse(text, (_key, value, { source }) =>
    typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? json.rawJSON(source) : value,
  );
}

/** Whether a parsed value has fields or items of its own. */
export function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !json.isRawJSON(value);
}

export function textOf(value: unknown, indent?: number): string {
  return typeof value === 'string' ? value : JSON.stringify(value, null, indent);
}
