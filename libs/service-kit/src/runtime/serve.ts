import 'reflect-metadata';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@bls/domain';
import { SERVICE_NAMES, type ServiceName } from '@bls/protocol';
import type { DynamicModule } from '@nestjs/common';
import { DiscoveryService, NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SchedulerRegistry } from '@nestjs/schedule';
import { newToken } from '../access/authenticator.js';
import { ConfigFile } from '../config-file/config-file.js';
import type { Config } from '../config-file/config.js';
import { waitForWriter } from '../config-file/wait-for-writer.js';
import { createHttpAdapter, installHttpHooks } from '../http/http-server.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { SERVICE_URL_SETTINGS } from '../http/service-client.js';
import { commonSettings, type CommonSettings } from '../settings/common-settings.js';
import {
  describeSettings,
  readSettings,
  SettingsError,
  type SettingsShape,
} from '../settings/read-settings.js';
import { createLogger, nestLogger, type Logger } from './logger.js';
import { createShared, type Service, type Shared } from './shared.js';
import { SharedModule } from './shared.module.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;

/** How long start-up waits for Redis before it listens without it. */
const FIRST_CONNECTION_WAIT = 1000;

export interface ServeOptions {
  services: Service[];
  environment: NodeJS.ProcessEnv;
  /** The admin token to use on loopback when `ADMIN_TOKEN` is unset; a new one by default. */
  tokenWhenUnset?: () => string;
  kubernetes?: Config['kubernetes'];
}

export interface RunningServer {
  url: string;
  /** Set when no `ADMIN_TOKEN` was given. */
  generatedToken: string | undefined;
  stop(): Promise<void>;
}

/** Runs services on one port. Those that share a process still ask each other over HTTP. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { services, environment, tokenWhenUnset = newToken, kubernetes } = options;
  const names = services.map(({ name }) => name);
  const runsAll = SERVICE_NAMES.every((name) => names.includes(name));
  const shape = Object.assign(
    {},
    commonSettings,
    ...services.map(({ settings }) => settings),
  ) as SettingsShape;
  // One pass over every setting, so that all faults are reported together.
  readSettings(shape, environment);

  const settings = readSettings(commonSettings, environment);
  const logger = createLogger(runsAll ? 'all' : names.join(','), settings.LOG_LEVEL);
  if (settings.CONFIG_FILE !== undefined) await waitForWriter(settings.CONFIG_FILE, logger);
  const config = new ConfigFile(settings.CONFIG_FILE, logger, kubernetes);
  const generatedToken = needsGeneratedToken(settings, config.current) ? tokenWhenUnset() : undefined;
  settings.ADMIN_TOKEN ??= generatedToken;
  if (runsAll) settings.SERVICE_TOKEN ??= newToken();

  let url: string | undefined = undefined;
  const serviceUrl = (name: ServiceName) =>
    names.includes(name) ? url : settings[SERVICE_URL_SETTINGS[name]];
  const shared = createShared(settings, config, logger, serviceUrl);
  const startup = { runs: names, settings: describeSettings(shape, environment), environment };
  const withToken = { ...environment, ADMIN_TOKEN: settings.ADMIN_TOKEN };
  const modules = await Promise.all(
    services.map(async (service) => service.module(readSettings(service.settings, withToken), shared)),
  );
  const app = await createApp(SharedModule.forRoot(startup, shared, modules), logger);

  await shared.redis
    .whenUsable(AbortSignal.timeout(FIRST_CONNECTION_WAIT))
    .catch(() => logger.warn('Starting without Redis'));
  await app.listen(settings.PORT, usableHost(settings.HOST)).catch((error: unknown) => {
    throw new SettingsError(`Cannot listen there; change HOST or PORT. ${messageOf(error)}`);
  });
  url = await app.getUrl();
  shared.jobs.start(app.get(DiscoveryService), app.get(SchedulerRegistry));
  logger.info({ url }, 'Listening');

  let stopping: Promise<void> | undefined;
  return { url, generatedToken, stop: () => (stopping ??= shutDown(app, shared)) };
}

/** `::` is every address of both families, but it cannot be used on a machine with IPv6 turned off. */
function usableHost(host: string): string {
  const addresses = () => Object.values(networkInterfaces()).flat();
  return host === '::' && !addresses().some((address) => address?.family === 'IPv6') ? '0.0.0.0' : host;
}

async function createApp(root: DynamicModule, logger: Logger): Promise<NestFastifyApplication> {
  const problems = new ProblemFilter(logger);
  const app = await NestFactory.create<NestFastifyApplication>(root, createHttpAdapter(problems), {
    logger: nestLogger(logger),
    bodyParser: false,
    abortOnError: false,
  });
  await installHttpHooks(app, logger);
  return app.useGlobalFilters(problems);
}

/** Whether the process needs an admin token made for it: it was given none, and only this machine can reach it. */
function needsGeneratedToken({ HOST, ADMIN_TOKEN }: CommonSettings, config: Config): boolean {
  if (ADMIN_TOKEN !== undefined) return false;
  if (LOOPBACK.test(HOST)) return true;
  if (config.tokens.length > 0 || config.oidc) return false;
  throw new SettingsError(
    `HOST is ${HOST}, which other machines can reach, and there are no credentials. Set ADMIN_TOKEN, or put tokens or oidc in CONFIG_FILE.`,
  );
}

/** Go unready, wait for the proxy, end streams, finish requests, give up leases, close Redis. */
async function shutDown(app: NestFastifyApplication, shared: Shared): Promise<void> {
  const { common: settings, logger, lifecycle, jobs, redis } = shared;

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
  await Promise.all([lifecycle.run('drain', logger), new Promise((closed) => server.close(closed))]);
  clearInterval(sweep);
  clearTimeout(deadline);

  await jobs.stop();
  await lifecycle.run('close', logger);
  // Terminus fails liveness from here on, so Nest closes last.
  await app.close();
  redis.close();
  logger.info('Stopped');
}
