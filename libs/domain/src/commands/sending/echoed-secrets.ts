import { Buffer } from 'node:buffer';
import { SECRET_PLACEHOLDER } from '@bls/protocol';
import type { Answer } from '../ports.js';

/** A reply that was cut inside a secret may show fewer of its characters than this. */
const MIN_HIDDEN_START = 4;
/** A reply can hold JSON inside JSON inside a URL. */
const MAX_LAYERS = 4;

/** One character, or one escape of JSON, a URL or HTML. */
const CHARACTER =
  /(?:\\u|\\x|%|&#x)((?<=u)[\da-f]{4}|(?<=#x)[\da-f]+;|[\da-f]{2})|&#(\d+);|&(\w+);|\\(.)|./gis;
const UNFINISHED_ESCAPE = /(\\{1,16}([ux][\da-f]*)?|%[\da-f]*|&#?\w*)$/i;
const NAMED = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", equals: '=', plus: '+', sol: '/' }),
);

/** A text with some layers of escapes removed, and where each of its characters begins in the original. */
interface Layer {
  text: string;
  offsets: number[];
}

/** A target may repeat the request's headers in its reply, which is stored and shown. */
export function withoutSecrets(delivery: Answer, headers: readonly string[]): Answer {
  if (headers.length === 0) return delivery;
  const layers = headers.flatMap(credentialsIn).flatMap(layersOf);
  const secrets = [...new Set(layers.map(({ text }) => text))];
  return {
    ...delivery,
    text: hide(delivery.text, secrets, delivery.ending !== 'whole'),
    location: delivery.location && hide(delivery.location, secrets, false),
  };
}

/** The value, the value without a scheme such as `Bearer`, and the login and password that `Basic` encodes. */
function credentialsIn(header: string): string[] {
  const login = Buffer.from(/^basic\s+(.+)/i.exec(header)?.[1] ?? '', 'base64').toString();
  const decoded = [login, login.replace(/^[^:]*:/, '')].filter(({ length }) => length >= MIN_HIDDEN_START);
  return [header, header.replace(/^\w+\s+/, ''), ...decoded];
}

function hide(original: string, secrets: string[], isCut: boolean): string {
  const hidden = new Uint8Array(original.length);
  const readings = isCut ? [original, original.replace(UNFINISHED_ESCAPE, '')] : [original];
  for (const { text, offsets } of readings.flatMap(layersOf))
    for (const secret of secrets) {
      for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
        hidden.fill(1, offsets[at], offsets[at + secret.length]);
      if (isCut) hidden.fill(1, offsets[startOfCut(text, secret)] ?? original.length);
    }
  return original.replace(/./gs, (character, at: number) => {
    if (!hidden[at]) return character;
    return hidden[at - 1] ? '' : SECRET_PLACEHOLDER;
  });
}

/** Where the start of a secret ends the text; the text's length if it does not. */
function startOfCut(text: string, secret: string): number {
  for (let length = secret.length - 1; length >= MIN_HIDDEN_START; length--)
    if (text.endsWith(secret.slice(0, length))) return text.length - length;
  return text.length;
}

function layersOf(original: string): Layer[] {
  let layer = { text: original, offsets: Array.from({ length: original.length }, (_, at) => at) };
  const layers = [layer];
  while (layers.length <= MAX_LAYERS) layers.push((layer = unescaped(layer)));
  return layers;
}

function unescaped({ text, offsets }: Layer): Layer {
  const layer: Layer = { text: '', offsets: [] };
  for (const match of text.matchAll(CHARACTER)) {
    // A form writes a space as a plus sign, so the two count as one character.
    layer.text += characterOf(match).replace(' ', '+');
    layer.offsets.push(offsets[match.index] ?? 0);
  }
  return layer;
}

function characterOf([written, hex, decimal, name, escaped]: RegExpExecArray): string {
  if (hex ?? decimal) return String.fromCharCode(hex ? parseInt(hex, 16) : Number(decimal));
  if (name) return NAMED.get(name) ?? '&';
  return escaped === 't' ? '\t' : (escaped ?? written);
}
