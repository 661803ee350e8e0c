import { Refusal, SECOND, type OtherDoctors } from '@bls/domain';
import type { HealthCheckState, ServiceHealth, ServiceName } from '@bls/protocol';
import type { ServiceClient } from '@bls/service-kit';

const DOCTOR_PATHS = { logs: '/api/logs/doctor', commander: '/api/commands/doctor' };
const DOCTOR_TIMEOUT = 20 * SECOND;

interface TerminusAnswer {
  details?: Record<string, Omit<HealthCheckState, 'name'>>;
}

export function otherDoctors(services: ServiceClient): OtherDoctors {
  return {
    report: (service, query) =>
      services.get(service, DOCTOR_PATHS[service], { query: { ...query }, timeout: DOCTOR_TIMEOUT }),
  };
}

export async function healthOf(services: ServiceClient, service: ServiceName): Promise<ServiceHealth> {
  try {
    const { status, body } = await services.ask<TerminusAnswer>(service, '/health');
    const checks = Object.entries(body.details ?? {}).map(([name, { status, message }]) => ({
      name,
      status,
      message,
    }));
    return { service, status: status === 200 ? 'up' : 'down', checks };
  } catch (error) {
    if (error instanceof Refusal)
      return { service, status: 'unreachable', checks: [], message: error.message };
    throw error;
  }
}
