import type { ServiceName } from '@bls/protocol';
import { serve, type Service } from '@bls/service-kit';

const SERVICES: Record<ServiceName, () => Promise<Service>> = {
  registry: async () => (await import('@bls/registry')).registryService,
  logs: async () => (await import('@bls/logs')).logsService,
  commander: async () => (await import('@bls/commander')).commanderService,
};

export async function runServices(names: readonly ServiceName[]): Promise<void> {
  const services = await Promise.all(names.map((name) => SERVICES[name]()));
  const server = await serve({ services, environment: process.env });
  if (server.generatedToken) console.log(`Sign in: ${server.url}/#token=${server.generatedToken}`);
  await new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  await server.stop();
  process.exit(0);
}
