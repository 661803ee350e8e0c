/** A user's text enters SQL only through this. Every byte that could be syntax is written as its code. */
export function literal(text: string): string {
  const escaped = text.replace(/[^\w .-]+/g, (run) =>
    Buffer.from(run).toString('hex').replace(/../g, '\\x$&'),
  );
  return `'${escaped}'`;
}

/** Matches exactly this text in an RE2 pattern. */
export function quoted(text: string): string {
  return text.replace(/[^\w\u0080-\uffff]/g, (character) => codePattern(character.charCodeAt(0)));
}

export const codePattern = (code: number) => `\\x{${code.toString(16)}}`;

/** Exact, which a decimal literal need not be. */
export function float(value: number): string {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value);
  return `reinterpretAsFloat64(toUInt64(${view.getBigUint64(0)}))`;
}

export function integer(value: number): string {
  return String(Math.trunc(Math.min(Math.max(value, Number.MIN_SAFE_INTEGER), Number.MAX_SAFE_INTEGER)));
}

export const instant = (time: number) => `fromUnixTimestamp64Milli(toInt64(${integer(time)}), 'UTC')`;
export const millis = (column: string) => `toUnixTimestamp64Milli(${column})`;

export const allOf = (conditions: readonly string[]) => `(${conditions.join(' AND ') || '1'})`;
export const anyOf = (conditions: readonly string[]) => `(${conditions.join(' OR ') || '0'})`;
