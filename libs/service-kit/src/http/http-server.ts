import { formatSize } from '@bls/domain';
import helmet from '@fastify/helmet';
import { HttpException } from '@nestjs/common';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Metrics } from '../health/metrics.js';
import { Lifecycle } from '../runtime/lifecycle.js';
import type { Logger } from '../runtime/logger.js';
import { BodyReader } from './body-reader.js';
import type { ProblemFilter } from './problem.filter.js';
import { currentRequest, REQUEST_ID_HEADER, requestIdFor } from './request-context.js';

const CONTENT_POLICY = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** A sign-on proxy can send a person's token three times: in its cookie and in two headers. */
const MAX_HEADER_BYTES = 128 * 1024;
const MAX_URL_BYTES = 16 * 1024;
const ANSWER_SECONDS = [0.005, 0.025, 0.1, 0.5, 2, 10];

export function createHttpAdapter(problems: ProblemFilter): FastifyAdapter {
  return new FastifyAdapter({
    http: { maxHeaderSize: MAX_HEADER_BYTES },
    genReqId: requestIdFor,
    requestTimeout: 60_000,
    // A request that the proxy has already sent here is served, also while we stop.
    return503OnClosing: false,
    frameworkErrors: (error: Error, request: FastifyRequest, reply: FastifyReply) =>
      problems.answer(error, request, reply),
    skipMiddie: true,
  });
}

/** Call this before the application starts, which is when its routes are added. */
export async function installHttpHooks(app: NestFastifyApplication, logger: Logger): Promise<void> {
  const server: FastifyInstance = app.getHttpAdapter().getInstance();
  const lifecycle = app.get(Lifecycle);
  app.get(BodyReader).install(server);
  // TLS ends at the gateway, so strict transport security is the gateway's to declare.
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    hsts: false,
  });

  server.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    if (lifecycle.draining) reply.header('connection', 'close');
    if (request.url.length <= MAX_URL_BYTES) return done();
    done(new HttpException(`The URL is longer than ${formatSize(MAX_URL_BYTES)}.`, 431));
  });
  server.addHook('preHandler', ({ id }, reply, done) =>
    currentRequest.run({ id, response: reply.raw }, done),
  );
  observeRequests(server, app.get(Metrics), logger);
}

function observeRequests(server: FastifyInstance, metrics: Metrics, logger: Logger): void {
  const [name, help] = ['bls_http_request_duration_seconds', 'Time to answer, by declared route'];
  const lengths = metrics.histogram(name, help, ANSWER_SECONDS, 'method', 'route', 'status');
  server.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const route = request.routeOptions.url ?? 'unmatched';
    lengths.observe({ method: request.method, route, status }, elapsedTime / 1000);
    const { id: requestId, method } = request;
    logger.debug({ requestId, method, route, status, elapsedTime }, 'Request served');
    done();
  });
}
