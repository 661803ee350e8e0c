import { Buffer } from 'node:buffer';
import type { Edit } from './edits.js';

/** A text as it is read, and the way back to how it was written. */
export interface DecodedText {
  text: string;
  asWritten(edits: readonly Edit[]): Edit[];
}

const ESCAPED = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;

/** Reads what stands between the quotes of a JSON or logfmt string. An edit's own text is escaped on the way back. */
export function unescaped(written: string): DecodedText {
  const decoded = decode(written, ESCAPED, (escape) =>
    escape === '\\"' ? '"' : (JSON.parse(`"${escape}"`) as string),
  );
  const escape = (edit: Edit) => ({ ...edit, text: JSON.stringify(edit.text).slice(1, -1) });
  return { text: decoded.text, asWritten: (edits) => decoded.asWritten(edits).map(escape) };
}

/** A URL's `%22`, nginx's `\x22`, XML's `&lt;`, and the escapes of a string whose own quotes are missing. */
const ENCODED =
  /(?:%|\\x)(?:[2-7][\da-f]|0[9ad])|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|&(?:lt|gt|quot|amp);|\\[nrt"/\\]/gi;
const WRITTEN: Record<string, string> = { lt: '<', gt: '>', quot: '"', amp: '&', n: '\n', r: '\r', t: '\t' };

export function unencoded(written: string): DecodedText {
  return decode(written, ENCODED, (code) => {
    const [name, hex] = [code.slice(1).replace(';', ''), code.replace(/%|\\x/gi, '')];
    return hex === code ? (WRITTEN[name] ?? name.charAt(0)) : Buffer.from(hex, 'hex').toString().charAt(0);
  });
}

/** `read` gives one character for each match of `pattern`, or none. */
export function decode(written: string, pattern: RegExp, read: (match: string) => string): DecodedText {
  const text = written.replace(pattern, read);
  const asWritten = (edits: readonly Edit[]) => {
    if (edits.length === 0 || text.length === written.length) return [...edits];
    // Edits are in order, so one pass over the matches moves them all.
    const matches = written.matchAll(pattern);
    let [next, shift] = [matches.next().value, 0];
    const offsetOf = (offset: number, isStart: boolean) => {
      for (; next; next = matches.next().value) {
        const { length } = read(next[0]);
        // What decodes to nothing, such as a colour code, stays outside the edit.
        if (next.index - shift >= offset + Number(isStart && length === 0)) break;
        shift += next[0].length - length;
      }
      return offset + shift;
    };
    return edits.map((edit) => ({
      ...edit,
      start: offsetOf(edit.start, true),
      end: offsetOf(edit.end, false),
    }));
  };
  return { text, asWritten };
}
