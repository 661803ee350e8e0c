import { MAIN_SERVICES } from '../containers/main-services.js';
import { containerEvents, type ContainerEvent, type Service } from '../data/containers.js';
import { ALERT_RULES } from './alert-rules.js';

const SAMPLED_LINES = 20_000;

/** Copies of the benchmark's services, which share the pods evenly. */
export function fleet(projects: number, pods: number): Service[] {
  const podsBefore = (at: number) => Math.floor((at * pods) / projects);
  return Array.from({ length: projects }, (_, at) => {
    const service = MAIN_SERVICES[at % MAIN_SERVICES.length] as Service;
    const name = `${service.name}-${Math.floor(at / MAIN_SERVICES.length)}`;
    return { ...service, name, pods: Math.max(podsBefore(at + 1) - podsBefore(at), 1) };
  });
}

/** The config file's projects. Only the first service has `durationMs`, so it gets the rules that measure that. */
export function withRules(services: Service[], rules: number) {
  const projects = services.map(({ name }) => ({ name, logAlerts: [] as object[] }));
  for (let at = 0; at < rules; at++) {
    const rule = ALERT_RULES[at % ALERT_RULES.length];
    const kind = rule?.stat?.includes('durationMs') ? 0 : at % MAIN_SERVICES.length;
    const copy = Math.floor(at / ALERT_RULES.length);
    projects[(copy * MAIN_SERVICES.length + kind) % projects.length]?.logAlerts.push({
      ...rule,
      name: `rule ${at}`,
    });
  }
  return projects;
}

export function take(events: Iterator<ContainerEvent, never>, length: number): ContainerEvent[] {
  return Array.from({ length }, () => events.next().value);
}

/** What the containers print for a line, without any envelope. */
export function printedBytes(services: Service[]): number {
  const sample = take(containerEvents(services, { seed: 1, startAt: Date.now(), gapMs: 1 }), SAMPLED_LINES);
  return sample.reduce((total, { text }) => total + Buffer.byteLength(text) + 1, 0) / sample.length;
}
