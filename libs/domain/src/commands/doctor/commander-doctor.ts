import {
  alsoOnTargets,
  finding,
  projectFinding,
  type DoctorReport,
  type Finding,
  type Project,
} from '@bls/protocol';
import { compact } from 'es-toolkit';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { Refusal, refusalFrom } from '../../refusal/index.js';
import { groupedBy } from '../../text/index.js';
import { isLoopbackHost } from '../addresses/address-policy.js';
import { commandUrl } from '../addresses/api-name.js';
import { withPodRules } from '../catalog/catalog.js';
import type { CommandPorts, CommandRules } from '../ports.js';
import { onlineUrls } from '../state/instances.js';
import { secretHeaders } from '../state/outgoing-request.js';

const MAX_PROBES = 200;
const PROBE_TIMEOUT = 2000;

export interface CommanderDoctorParts extends CommandPorts {
  /** Whether the commander serves only its own machine, where a project's `localhost` can be ours too. */
  local: boolean;
  examineLegacyKeys(projects: Project[], inScope: (projectName: string) => boolean): Promise<Finding[]>;
}

/** The commander's share of the doctor's report: its targets, and the keys that await migration. */
export class CommanderDoctor {
  constructor(private readonly parts: CommanderDoctorParts) {}

  async report(caller: Caller, only: string | undefined): Promise<DoctorReport> {
    if (only !== undefined) requireAccess(caller, 'doctor:read', only);
    const inScope = (name: string) => (only === undefined ? may(caller, 'doctor:read', name) : name === only);

    const { directory } = this.parts;
    try {
      const known = only === undefined ? await directory.all() : compact([await directory.find(only)]);
      const projects = known.filter(({ projectName }) => inScope(projectName));
      const commanded = projects.filter((project) => this.takesCommands(project));
      const findings = [
        examineTargets(commanded, this.parts),
        this.parts.examineLegacyKeys(projects, inScope),
      ];
      return { findings: (await Promise.all(findings)).flat() };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { findings: [{ ...finding('error', 'commander-unchecked', error.message), check: error.code }] };
    }
  }

  /** Pods take none until the config file lists some. */
  private takesCommands(project: Project): boolean {
    const { catalog, catalogOnly } = withPodRules(this.parts.rulesOf(project.projectName), project);
    return !catalogOnly || catalog.length > 0;
  }
}

/** Why commands to these projects would fail. It connects only where the policy allows, and sends nothing. */
export async function examineTargets(
  projects: readonly Project[],
  parts: CommanderDoctorParts,
): Promise<Finding[]> {
  // Every project's first address comes before any project's second, so a large one cannot use up the probes.
  const targets = projects
    .flatMap((project) => [...onlineUrls(project)].map((apiBaseUrl, rank) => ({ project, apiBaseUrl, rank })))
    .sort((a, b) => a.rank - b.rank);
  const examined = targets.slice(0, MAX_PROBES);
  const found = await Promise.all(
    examined.map(({ project, apiBaseUrl }) => examine(project.projectName, apiBaseUrl, parts)),
  );
  const faults = found.filter((fault) => fault !== null);
  const findings = [
    ...oneForEachCause(faults),
    ...projects.flatMap(({ projectName }) => examineCredentials(projectName, parts)),
  ];

  const [good, all] = [examined.length - faults.length, targets.length];
  if (all > MAX_PROBES) findings.push(finding('warning', 'targets-not-tried', MAX_PROBES, all));
  if (good > 0) findings.push(finding('ok', 'target-unreachable:none', good, all));
  return findings;
}

/** Groups the findings of one project that have the same cause. */
function oneForEachCause(faults: Finding[]): Finding[] {
  const groups = groupedBy(faults, ({ check, projectName }) => `${check} ${projectName}`);
  return [...groups.values()].map(([first, ...others]) =>
    others.length ? alsoOnTargets(first, others.length) : first,
  );
}

async function examine(
  projectName: string,
  apiBaseUrl: string,
  { rulesOf, transport, local }: CommanderDoctorParts,
): Promise<Finding | null> {
  const url = commandUrl(apiBaseUrl, '/');
  if (!url) return null;
  const rules: CommandRules = { ...rulesOf(projectName), timeout: PROBE_TIMEOUT };
  const fault = await transport.probe(url, rules);
  const refused = fault?.outcome === 'address-not-allowed';
  const values = [projectName, apiBaseUrl, fault?.reason ?? ''] as const;
  if (isLoopbackHost(url.hostname) && (!local || (fault && !refused)))
    return projectFinding(fault ? 'error' : 'warning', 'localhost-url', ...values);
  if (!fault) return null;
  if (refused) return projectFinding('error', 'address-not-allowed', ...values);
  const code = fault.outcome === 'bad-certificate' ? 'target-unreachable:certificate' : 'target-unreachable';
  return projectFinding('error', code, ...values);
}

function examineCredentials(projectName: string, { rulesOf, transport }: CommanderDoctorParts): Finding[] {
  const rules = rulesOf(projectName);
  const refusal = refusalFrom(() => {
    transport.checkCredentials(rules);
    rules.catalog.forEach(secretHeaders);
  });
  return refusal ? [projectFinding('error', 'command-credentials', projectName, refusal.message)] : [];
}
