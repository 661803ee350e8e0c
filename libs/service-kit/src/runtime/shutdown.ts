import { setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Shared } from './shared.js';

/** Go unready, wait for the proxy, end streams, finish requests, give up leases, close Redis. */
export async function shutDown(app: NestFastifyApplication, shared: Shared): Promise<void> {
  const { common: settings, logger, lifecycle, jobs, redis } = shared;
  const runHooks = async (stage: 'drain' | 'close') => {
    for (const err of await lifecycle.run(stage)) logger.error({ err, stage }, 'A shutdown step failed');
  };

  logger.info('Draining');
  lifecycle.draining = true;
  await sleep(settings.SHUTDOWN_DELAY);

  const server = app.getHttpServer();
  // A kept-alive connection whose request ends after `close` would otherwise linger until its own timeout.
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => {
    logger.warn('Requests were still open at SHUTDOWN_TIMEOUT, and were cut');
    server.closeAllConnections();
  }, settings.SHUTDOWN_TIMEOUT);
  await Promise.all([runHooks('drain'), new Promise((closed) => server.close(closed))]);
  clearInterval(sweep);
  clearTimeout(deadline);

  await jobs.stop();
  await runHooks('close');
  // Terminus fails liveness from here on, so Nest closes last.
  await app.close();
  redis.close();
  logger.info('Stopped');
}
