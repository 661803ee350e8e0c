import { MAX_OTLP_NESTING } from '@bls/domain';
import type { ErrorBody } from '@bls/service-kit';
import { decodeProtobufBody, mediaTypeOf, protobufTypes } from './request-body.js';

export const PROTOBUF = 'application/x-protobuf';

/** Each depth has types of its own, and the deepest has no fields. A recursive type would refuse the whole body there. */
const valueTypes = Array.from(
  { length: MAX_OTLP_NESTING + 1 },
  (_, depth) => `
  message KeyValue${depth} { string key = 1; Value${depth} value = 2; }
  message Value${depth} {
    string stringValue = 1; bool boolValue = 2; int64 intValue = 3; double doubleValue = 4;
    Array${depth} arrayValue = 5; Map${depth} kvlistValue = 6; bytes bytesValue = 7;
  }
  message Array${depth} { repeated Value${depth + 1} values = 1; }
  message Map${depth} { repeated KeyValue${depth + 1} values = 1; }
`,
);

/** The fields of OTLP's logs messages that we read or write. Decoding skips all others. */
const typeNamed = protobufTypes(`
  message ExportLogsServiceRequest { repeated ResourceLogs resourceLogs = 1; }
  message ResourceLogs { Resource resource = 1; repeated ScopeLogs scopeLogs = 2; }
  message Resource { repeated KeyValue0 attributes = 1; }
  message ScopeLogs { Scope scope = 1; repeated LogRecord logRecords = 2; }
  message Scope { string name = 1; }
  message LogRecord {
    fixed64 timeUnixNano = 1; int32 severityNumber = 2; string severityText = 3; Value0 body = 5;
    repeated KeyValue0 attributes = 6; bytes traceId = 9; bytes spanId = 10; fixed64 observedTimeUnixNano = 11;
    string eventName = 12;
  }
  ${valueTypes.join('')}
  message KeyValue${valueTypes.length} { string key = 1; }
  message Value${valueTypes.length} {}
  message ExportLogsServiceResponse { PartialSuccess partialSuccess = 1; }
  message PartialSuccess { int64 rejectedLogRecords = 1; string errorMessage = 2; }
  message Status { string message = 2; }
`);

interface DecodedRequest {
  resourceLogs?: { scopeLogs?: { logRecords?: { traceId?: string; spanId?: string }[] }[] }[];
}

/** Gives the request in OTLP's JSON form, which differs from protobuf's own in that ids are hex. */
export function decodeOtlpProtobuf(body: Buffer): unknown {
  const request: DecodedRequest = decodeProtobufBody(typeNamed('ExportLogsServiceRequest'), body);
  const scopes = request.resourceLogs?.flatMap(({ scopeLogs }) => scopeLogs ?? []) ?? [];
  for (const record of scopes.flatMap(({ logRecords }) => logRecords ?? []))
    for (const id of ['traceId', 'spanId'] as const)
      record[id] &&= Buffer.from(record[id], 'base64').toString('hex');
  return request;
}

/** OTLP answers in the encoding of the request. */
export function otlpAnswer(
  name: 'ExportLogsServiceResponse' | 'Status',
  message: Record<string, unknown>,
  contentType: string | undefined,
): ReturnType<ErrorBody> {
  if (mediaTypeOf(contentType) !== PROTOBUF) return { type: 'application/json', body: message };
  const type = typeNamed(name);
  return { type: PROTOBUF, body: Buffer.from(type.encode(type.fromObject(message)).finish()) };
}

export const otlpError: ErrorBody = ({ detail }, contentType) =>
  otlpAnswer('Status', { message: detail }, contentType);
