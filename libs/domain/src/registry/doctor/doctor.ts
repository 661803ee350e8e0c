import {
  finding,
  projectFinding,
  SERVICE_NAMES,
  type ConfigFileState,
  type DoctorReport,
  type Finding,
  type ServicesReport,
} from '@bls/protocol';
import { sortBy } from 'es-toolkit';
import { inScope, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { ifRefused } from '../../refusal/index.js';
import { normalizeName } from '../../text/index.js';
import { reasonsOf } from '../pods/pod-instance.js';
import type { Services } from '../ports.js';
import type { ProjectSnapshot } from '../snapshot/project-snapshot.js';
import type { StateRepository } from '../state/state-repository.js';
import {
  heartbeatFindings,
  podFindings,
  redisFindings,
  rejectionFindings,
  type RedisFacts,
} from './findings.js';

const SEVERITIES: Finding['severity'][] = ['error', 'warning', 'ok'];

export interface DoctorParts {
  repository: StateRepository;
  snapshot: ProjectSnapshot;
  inspectRedis: () => Promise<RedisFacts>;
  services: Services;
  logRules: { findings(scope: readonly string[]): Finding[] };
  configFile: { readonly state: ConfigFileState };
}

/** Joins the registry's own checks with the other services', worst first. */
export class Doctor {
  constructor(private readonly parts: DoctorParts) {}

  async report(caller: Caller, only: string | undefined): Promise<DoctorReport> {
    if (only !== undefined) requireAccess(caller, 'doctor:read', only);
    const scope = scopeOf(caller, 'doctor:read');
    const findings: Finding[][] = await Promise.all([
      this.examineRedis().catch(ifRefused(({ message }) => [finding('error', 'redis:away', message)])),
      this.examineProject(scope, only),
      this.examineHeartbeats(scope),
      this.ask('logs', scope, only),
      this.ask('commander', scope, only),
    ]);
    if (this.parts.configFile.state === 'refused')
      findings.unshift([finding('error', 'config-file-refused', 'registry')]);
    const concerns = ({ projectName }: Finding) => (only ?? projectName) === (projectName ?? only);
    const rank = ({ severity }: Finding) => SEVERITIES.indexOf(severity);
    return { findings: sortBy(findings.flat().filter(concerns), [rank]) };
  }

  async serviceHealth(): Promise<ServicesReport> {
    return { services: await Promise.all(SERVICE_NAMES.map((name) => this.parts.services.health(name))) };
  }

  private async examineRedis(): Promise<Finding[]> {
    const { inspectRedis, snapshot } = this.parts;
    const facts = await inspectRedis();
    const { names, stale } = await snapshot.lastKnown();
    const known = {
      projects: names.length > 0 || this.parts.repository.state.read('cluster') !== null,
      logs: names.length === 0 && (await this.withLogs()).length > 0,
    };
    return [...redisFindings(facts, known), ...(stale ? [finding('error', 'fold-stalled')] : [])];
  }

  private async examineHeartbeats(scope: readonly string[]): Promise<Finding[]> {
    const { repository, snapshot } = this.parts;
    const names = (await snapshot.lastKnown()).names.filter((name) => inScope(scope, name));
    const [state, now] = [repository.state, repository.now()];
    return [
      ...rejectionFindings(state, scope, now),
      ...podFindings(state, scope),
      ...this.parts.logRules.findings(scope),
      ...names.flatMap((name) => heartbeatFindings(state, name, now)),
    ];
  }

  private async examineProject(scope: readonly string[], name: string | undefined): Promise<Finding[]> {
    if (name === undefined) return [];
    const { names, byName, stale, asOf } = await this.parts.snapshot.lastKnown();
    if (stale) return [];
    const project = byName.get(name)?.project;
    const down = project?.kubernetes?.workloads?.filter(({ reasons }) => reasons) ?? [];
    if (down.length > 0 && !project?.stale)
      return down.map((each) => projectFinding('warning', 'workload-down', name, each));
    if (project && (project.stale || project.status !== 'offline')) return [];
    if (project?.kubernetes)
      return [projectFinding('warning', 'project-offline:pods', name, reasonsOf(project.instances))];
    if (project) return [projectFinding('warning', 'project-offline', name, asOf - project.lastSeenAt)];
    const similar = names.find(
      (other) => inScope(scope, other) && normalizeName(other) === normalizeName(name),
    );
    const isLogOnly = similar === undefined && (await this.withLogs()).includes(name);
    if (isLogOnly) return [projectFinding('ok', 'project-logs-only', name)];
    return [projectFinding('error', 'project-unknown', name, similar)];
  }

  /** None when the logs service does not answer, which `ask` reports. */
  private withLogs(): Promise<string[]> {
    return this.parts.services.projectsWithLogs().catch(ifRefused((): string[] => []));
  }

  private async ask(service: 'logs' | 'commander', scope: string[], only?: string): Promise<Finding[]> {
    const { services } = this.parts;
    const unreachable = ifRefused(({ message }) => ({
      findings: [{ ...finding('error', 'service-unreachable', service, message), service }],
    }));
    const [{ findings }, { checks }] = await Promise.all([
      services.doctorReport(service, { project: only, scope }).catch(unreachable),
      services.health(service),
    ]);
    const refused = checks.some(({ name, message }) => name === 'configFile' && message === 'refused');
    return refused
      ? [...findings, { ...finding('error', 'config-file-refused', service), service }]
      : findings;
  }
}
