import { gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import { formatSize, messageOf, parseFields, Refusal, TOO_DEEP, type ByteReservation } from '@bls/domain';
import protobuf from 'protobufjs';
import { uncompressSync } from 'snappy';

export const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
/** Protobuf fields, or JSON objects and lists. An empty one takes two bytes in a body and about a hundred in memory. */
const MAX_BODY_VALUES = 1_000_000;
const INFLATES_TOO_FAR = `inflates to more than ${formatSize(MAX_INFLATED_BYTES)}`;
const TOO_MANY_VALUES = `holds more than ${MAX_BODY_VALUES} values`;

/** Deep enough for the deepest OTLP value that is read. */
const MAX_BODY_NESTING = 200;

const LIMITED = { maxOutputLength: MAX_INFLATED_BYTES };

const INFLATERS = {
  gzip: (body: Buffer) => gunzipSync(body, LIMITED),
  // HTTP means the zlib format by this name, and Loki means raw deflate. The first byte tells them apart.
  deflate: (body: Buffer) => ((body[0] ?? 0) % 16 === 8 ? inflateSync : inflateRawSync)(body, LIMITED),
  snappy(body: Buffer) {
    if (protobuf.Reader.create(body).uint32() > MAX_INFLATED_BYTES) throw tooLarge(INFLATES_TOO_FAR);
    return uncompressSync(body, { asBuffer: true }) as Buffer;
  },
};

export type ContentEncoding = keyof typeof INFLATERS;

/** The encoding that a `Content-Encoding` header names; null for none. */
export function encodingOf(
  header: string | undefined,
  allowed: readonly ContentEncoding[],
): ContentEncoding | null {
  const name = (header ?? '').trim().toLowerCase().replace(/^x-/, '');
  const encoding = allowed.find((each) => each === name);
  if (encoding || name === '' || name === 'identity') return encoding ?? null;
  const message = `This route does not read "Content-Encoding: ${header}". Use ${allowed.join(', ')} or none.`;
  throw new Refusal('unsupported-media', 'unsupported-encoding', message);
}

export function mediaTypeOf(contentType = ''): string {
  return contentType.replace(/;.*/, '').trim().toLowerCase();
}

/** Synchronous, so that only one inflated body at a time is not yet counted in the reservation. */
export function inflate(
  body: Buffer,
  encoding: ContentEncoding | null,
  reservation: ByteReservation,
): Buffer {
  if (encoding === null || body.length === 0) return body;
  const inflated = decoding(encoding, () => INFLATERS[encoding](body));
  reservation.add(inflated.length);
  return inflated;
}

/** Integers that a double cannot hold become text. */
export function decodeJsonBody(body: Buffer): unknown {
  let opened = 0;
  for (const bracket of body.length > MAX_BODY_VALUES ? '{[' : '')
    for (let at = -1; (at = body.indexOf(bracket, at + 1)) >= 0;)
      if (++opened > MAX_BODY_VALUES) throw tooLarge(TOO_MANY_VALUES);
  const text = body.toString().trim();
  const parseDeep = () => decoding('JSON', (): unknown => JSON.parse(text));
  return parseFields(text) ?? cutAtDepth(parseDeep(), MAX_BODY_NESTING);
}

/** One record that nests too deep must not cost the others their place. */
function cutAtDepth(value: unknown, levels: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (levels === 0) return TOO_DEEP;
  if (Array.isArray(value)) return value.map((item) => cutAtDepth(item, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cutAtDepth(item, levels - 1)]));
}

/**
 * A field that was not sent is undefined, as in JSON. Text is not checked for valid UTF-8: one bad byte in a
 * container's line would refuse the whole batch.
 */
export function protobufTypes(messages: string): (name: string) => protobuf.Type {
  const { root } = protobuf.parse(`edition = "2023"; option features.utf8_validation = NONE; ${messages}`);
  for (const type of root.resolveAll().nestedArray as protobuf.Type[])
    for (const { name } of type.fieldsArray) delete (type.ctor.prototype as Record<string, unknown>)[name];
  return (name) => root.lookupType(name);
}

/** Gives the message in protobuf's JSON form, with 64-bit integers as digits and bytes in Base64. */
export function decodeProtobufBody(type: protobuf.Type, body: Buffer): object {
  return decoding(`protobuf (${type.name})`, () =>
    type.decode(new JsonFormReader(body) as unknown as protobuf.Reader),
  );
}

/** Converts each value as it is read, which saves a second copy of the whole message. */
class JsonFormReader extends (protobuf.BufferReader as unknown as new (body: Buffer) => UntypedReader) {
  private fields = 0;

  override tag() {
    if (++this.fields > MAX_BODY_VALUES) throw tooLarge(TOO_MANY_VALUES);
    return super.tag();
  }

  override int64() {
    return String(bigIntOf(super.int64() as protobuf.Long));
  }

  override fixed64() {
    return String(bigIntOf(super.fixed64() as protobuf.Long));
  }

  override double() {
    const value = super.double();
    return Number.isFinite(value) ? value : String(value);
  }

  override bytes() {
    return (super.bytes() as Buffer).toString('base64');
  }
}

interface UntypedReader {
  tag(): unknown;
  int64(): unknown;
  fixed64(): unknown;
  double(): unknown;
  bytes(): unknown;
}

function bigIntOf({ low, high }: protobuf.Long): bigint {
  return (BigInt(high) << 32n) + BigInt(low >>> 0);
}

function decoding<T>(format: string, decode: () => T): T {
  try {
    return decode();
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(INFLATES_TOO_FAR);
    const message = `The body is not valid ${format}: ${messageOf(cause)}. None of it was stored.`;
    throw new Refusal('invalid', 'undecodable-body', message, { cause });
  }
}

function tooLarge(how: string): Refusal {
  return new Refusal('too-large', 'body-too-large', `The body ${how}. Send smaller batches.`);
}
