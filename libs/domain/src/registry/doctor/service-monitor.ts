import { SERVICE_NAMES, type ServiceHealth, type ServiceName, type ServicesReport } from '@bls/protocol';

export class ServiceMonitor {
  constructor(private readonly healthOf: (service: ServiceName) => Promise<ServiceHealth>) {}

  async report(): Promise<ServicesReport> {
    return { services: await Promise.all(SERVICE_NAMES.map(this.healthOf)) };
  }
}
