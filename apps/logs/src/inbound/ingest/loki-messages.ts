import { decodeProtobufBody, protobufTypes } from './request-body.js';

/** The fields of Loki's push request that we read. Decoding skips all others. */
const typeNamed = protobufTypes(`
  message PushRequest { repeated Stream streams = 1; }
  message Stream { string labels = 1; repeated Entry entries = 2; }
  message Entry { Timestamp timestamp = 1; string line = 2; repeated Pair structuredMetadata = 3; }
  message Timestamp { int64 seconds = 1; int32 nanos = 2; }
  message Pair { string name = 1; string value = 2; }
`);

interface DecodedEntry {
  timestamp?: { seconds?: string; nanos?: number };
  line?: string;
  structuredMetadata?: { name?: string; value?: string }[];
}

/** Gives the request in Loki's JSON form. */
export function decodeLokiProtobuf(body: Buffer): unknown {
  const request: { streams?: { labels?: string; entries?: DecodedEntry[] }[] } = decodeProtobufBody(
    typeNamed('PushRequest'),
    body,
  );
  const streams = request.streams?.map(({ labels, entries }) => ({
    stream: labels,
    values: entries?.map(valueOf),
  }));
  return { streams };
}

function valueOf({ timestamp = {}, line = '', structuredMetadata = [] }: DecodedEntry): unknown[] {
  const nanos = (timestamp.seconds ?? '0') + String(timestamp.nanos ?? 0).padStart(9, '0');
  if (structuredMetadata.length === 0) return [nanos, line];
  const pairs = structuredMetadata.map(({ name = '', value = '' }) => [name, value]);
  return [nanos, line, Object.fromEntries(pairs)];
}
