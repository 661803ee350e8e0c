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

interface KnownObject {
  text: string;
  value: LineMetadata;
  holder: readonly string[];
  key: string;
}

/** Sorted by text. A lookup has only the start of an object, so it is a binary search and not a cache's key. */
let known: KnownObject[] = [];
let knownLength = 0;

/** As `parseFields`, but an object that `shareObjects` has seen is not parsed again. */
export function parseAroundShared(text: string): LineMetadata | null {
  let rest = '';
  let done = 0;
  const found: KnownObject[] = [];
  for (let at = 0; known.length > 0 && (at = text.indexOf('{"', Math.max(at + 1, done))) > 0;) {
    const object = known[countUpTo(text.slice(at)) - 1];
    if (!object || text.slice(at, at + object.text.length) !== object.text) continue;
    rest += text.slice(done, at) + STAND_IN;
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
  if (knownLength > MAX_KNOWN_LENGTH) [known, knownLength] = [[], 0];
  const at = countUpTo(object.text);
  const same = known[at - 1];
  if (same?.text === object.text)
    return Object.assign(same, { holder: object.holder, key: object.key }).value;
  known.splice(at, 0, object);
  knownLength += object.text.length;
  return object.value;
}

/** How many known objects sort at or before this text. Only the last of them can be the start of the text. */
function countUpTo(text: string): number {
  let low = 0;
  for (let high = known.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((known[middle] as KnownObject).text <= text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
