import { Refusal, SECOND, type Services } from '@bls/domain';
import type {
  DoctorQuery,
  DoctorReport,
  HealthCheckState,
  LogCounts,
  LogProjects,
  ServiceHealth,
  ServiceName,
} from '@bls/protocol';
import { ServiceClient } from '@bls/service-kit';

const DOCTOR_PATHS = { logs: '/api/logs/doctor', commander: '/api/commands/doctor' };
const DOCTOR_TIMEOUT = 20 * SECOND;

interface TerminusAnswer {
  details?: Record<string, Omit<HealthCheckState, 'name'>>;
}

export class HttpServices implements Services {
  constructor(private readonly client: ServiceClient) {}

  doctorReport(service: keyof typeof DOCTOR_PATHS, query: DoctorQuery): Promise<DoctorReport> {
    return this.client.get(service, DOCTOR_PATHS[service], { query: { ...query }, timeout: DOCTOR_TIMEOUT });
  }

  async projectsWithLogs(): Promise<string[]> {
    const { projects } = await this.client.get<LogProjects>('logs', '/api/logs/projects');
    return projects.map(({ project }) => project);
  }

  async hasLogsSince(project: string, time: number): Promise<boolean> {
    const query = { project, from: new Date(time).toISOString() };
    return (await this.client.get<LogCounts>('logs', '/api/logs/counts', { query })).total > 0;
  }

  async health(service: ServiceName): Promise<ServiceHealth> {
    try {
      const { status, body } = await this.client.ask<TerminusAnswer>(service, '/health');
      const checks = Object.entries(body.details ?? {}).map(([name, { status, message }]) => ({
        name,
        status,
        message,
      }));
      return { service, status: status === 200 ? 'up' : 'down', checks };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { service, status: 'unreachable', checks: [], message: error.message };
    }
  }
}
