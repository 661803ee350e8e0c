import { MAX_NESTING, messageOf, nestsTooDeep, Refusal } from '@bls/domain';
import type { Problem } from '@bls/protocol';
import { RouteConfig } from '@nestjs/platform-fastify';
import { attempt } from 'es-toolkit';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
    readsContentEncoding?: boolean;
    errorBody?: ErrorBody;
  }
}

/** Writes a problem in the form that a route's protocol prescribes. */
export type ErrorBody = (
  problem: Problem,
  contentType: string | undefined,
) => { type: string; body: unknown };

export const DEFAULT_BODY_LIMIT = 1024 * 1024;
const utf8 = new TextDecoder();

/** Replaces the default limit on the size of a route's body. */
export const BodyLimit = (bytes: number): MethodDecorator => RouteConfig({ bodyLimit: bytes });

/** Like `BodyLimit`, for a route that reads `Content-Encoding` itself. Other routes answer 415 to that header. */
export const EncodedBodyLimit = (bytes: number, errorBody?: ErrorBody): MethodDecorator =>
  RouteConfig({ bodyLimit: bytes, readsContentEncoding: true, errorBody });

export function decodeJson(body: Buffer): unknown {
  const [fault, value] = attempt((): unknown => JSON.parse(utf8.decode(body)));
  if (fault) throw new Refusal('invalid', 'invalid-json', `The body is not valid JSON: ${messageOf(fault)}`);
  if (!nestsTooDeep(value)) return value;
  const message = `The body nests more than ${MAX_NESTING} levels deep. Flatten it.`;
  throw new Refusal('invalid', 'too-deep', message);
}
