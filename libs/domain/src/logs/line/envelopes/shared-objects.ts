import { endOfBrackets } from '../../../text/index.js';
import { isFields, valueAt } from '../field-names.js';
import { parseFields } from '../formats/lenient-json.js';
import type { LineMetadata } from '../mapped-line.js';

/** Where shippers describe a line's source. All lines of one pod have the same text there. */
const PLACES = 'kubernetes resource metadata.kubernetes docker attrs agent host container cloud orchestrator'
  .split(' ')
  .map((place) => place.split('.'))
  .map((path) => ({ holder: path.slice(0, -1), key: path.at(-1) as string }));

/** Enough for several thousand pods. Past it, all are forgotten and learned again. */
const MAX_KNOWN_LENGTH = 4_000_000;
/** Stands in for a known object while the rest of a line is parsed. */
const STAND_IN = 918273645;
const STAND_IN_TEXT = String(STAND_IN);

interface KnownObject {
  text: string;
  value: LineMetadata;
  holder: readonly string[];
  key: string;
}

/**
 * A reader knows where an object starts but not where it ends, so its text cannot be the key of a cache. Each fork
 * looks at one character in which the known objects differ, until one candidate is left.
 */
interface Fork {
  offset: number;
  next: Map<number, Fork | KnownObject>;
}

const root: Fork = { offset: 0, next: new Map() };
let knownLength = 0;

/** As `parseFields`, but an object that `shareObjects` has seen is not parsed again. */
export function parseAroundShared(text: string): LineMetadata | null {
  let rest = '';
  let done = 0;
  const found: KnownObject[] = [];
  for (let at = 0; knownLength > 0 && (at = text.indexOf('{', Math.max(at + 1, done))) > 0;) {
    if (text[at + 1] !== '"') continue;
    const fork = lastFork(text, at);
    const object = fork.next.get(text.charCodeAt(at + fork.offset)) as KnownObject | undefined;
    if (!object || text.slice(at, at + object.text.length) !== object.text) continue;
    rest += text.slice(done, at) + STAND_IN_TEXT;
    done = at + object.text.length;
    found.push(object);
  }
  const fields = found.length > 0 ? parseFields(rest + text.slice(done)) : null;
  return fields && found.every((object) => putBack(fields, object)) ? fields : parseFields(text);
}

/** Freezes and keeps the objects that describe the source of a shipped line. `fields` is `text`, parsed. */
export function shareObjects(fields: LineMetadata, text: string): void {
  for (const name in fields) {
    if (typeof fields[name] !== 'object') continue;
    for (const { holder, key } of PLACES) {
      if ((holder[0] ?? key) !== name) continue;
      const parent = valueAt(fields, holder);
      if (!isFields(parent) || !isFields(parent[key]) || Object.isFrozen(parent[key])) continue;
      const start = text.indexOf(`"${key}":{"`) + `"${key}":`.length;
      if (text[start] !== '{') continue;
      // A copy, because a slice of a line keeps the whole line in memory.
      const written = structuredClone(text.slice(start, endOfBrackets(text, start)));
      const value = parseFields(written);
      if (value && JSON.stringify(value) === JSON.stringify(parent[key]))
        parent[key] = keep({ text: written, value: frozen(value), holder, key });
    }
  }
}

/** False when the object stood in another place this time. */
function putBack(fields: LineMetadata, { holder, key, value }: KnownObject): boolean {
  const parent = valueAt(fields, holder);
  if (!isFields(parent) || parent[key] !== STAND_IN) return false;
  parent[key] = value;
  return true;
}

function keep(object: KnownObject): LineMetadata {
  const { text, holder, key } = object;
  if (knownLength > MAX_KNOWN_LENGTH) {
    root.next.clear();
    knownLength = 0;
  }
  knownLength += text.length;
  const fork = lastFork(text, 0);
  const code = text.charCodeAt(fork.offset);
  const other = fork.next.get(code) as KnownObject | undefined;
  if (other?.text === text) return Object.assign(other, { holder, key }).value;
  let offset = 0;
  while (other && text[offset] === other.text[offset]) offset++;
  const both = [object, other ?? object].map((each) => [each.text.charCodeAt(offset), each] as const);
  fork.next.set(code, other ? { offset, next: new Map(both) } : object);
  return object.value;
}

/** The fork at which the object that starts here is found, or would be added. */
function lastFork(text: string, start: number): Fork {
  for (let fork = root; ;) {
    const next = fork.next.get(text.charCodeAt(start + fork.offset));
    if (!next || !('offset' in next)) return fork;
    fork = next;
  }
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
