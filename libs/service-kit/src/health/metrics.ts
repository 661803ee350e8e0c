import { Counter, Histogram, Registry, type Metric } from 'prom-client';

export interface Sample {
  labels: Record<string, string>;
  value: number | boolean;
}

/** The metrics of a process, which `GET /metrics` serves. */
export class Metrics {
  readonly registry = new Registry();

  counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  histogram(name: string, help: string, buckets: number[], ...labelNames: string[]): Histogram {
    return new Histogram({ name, help, buckets, labelNames, registers: [this.registry] });
  }

  /** Reads its value at each scrape. prom-client's `Gauge` fixes its label names, and a project's labels can change. */
  gauge(name: string, help: string, read: () => Sample['value'] | Sample[]): void {
    const get = () => {
      const value = read();
      const samples = Array.isArray(value) ? value : [{ labels: {}, value }];
      const values = samples.map((sample) => ({ ...sample, value: Number(sample.value) }));
      return { name, help, type: 'gauge', aggregator: 'first', values };
    };
    this.registry.registerMetric({ name, get } as unknown as Metric);
  }
}
