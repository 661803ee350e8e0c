import { alsoOnTargets, finding, projectFinding, type Finding, type Project } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { isLoopbackHost } from '../addresses/address-policy.js';
import { commandUrl } from '../addresses/api-name.js';
import type { CommandRules, CommandRulesOf, CommandTransport } from '../ports.js';
import { onlineInstances } from '../state/instances.js';
import { secretHeaders } from '../state/outgoing-request.js';

const MAX_PROBES = 200;
const PROBE_TIMEOUT = 2000;

export interface TargetDoctorParts {
  rulesOf: CommandRulesOf;
  transport: CommandTransport;
  /** Whether the commander serves only its own machine, where a project's `localhost` can be ours too. */
  local: boolean;
}

/** Why commands to these projects would fail. It connects only where the policy allows, and sends nothing. */
export async function examineTargets(
  projects: readonly Project[],
  parts: TargetDoctorParts,
): Promise<Finding[]> {
  // Every project's first address comes before any project's second, so a large one cannot use up the probes.
  const targets = projects
    .flatMap((project) => urlsOf(project).map((apiBaseUrl, rank) => ({ project, apiBaseUrl, rank })))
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
  const groups = new Map<string, { first: Finding; others: number }>();
  for (const fault of faults) {
    const key = `${fault.check} ${fault.projectName}`;
    const group = groups.get(key);
    groups.set(key, group ? { ...group, others: group.others + 1 } : { first: fault, others: 0 });
  }
  return [...groups.values()].map(({ first, others }) =>
    others === 0 ? first : alsoOnTargets(first, others),
  );
}

function urlsOf(project: Project): string[] {
  return [...new Set(onlineInstances(project).flatMap(({ apiBaseUrl }) => apiBaseUrl ?? []))];
}

async function examine(
  projectName: string,
  apiBaseUrl: string,
  { rulesOf, transport, local }: TargetDoctorParts,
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

function examineCredentials(projectName: string, { rulesOf, transport }: TargetDoctorParts): Finding[] {
  try {
    const rules = rulesOf(projectName);
    transport.checkCredentials(rules);
    rules.catalog.forEach(secretHeaders);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [projectFinding('error', 'command-credentials', projectName, error.message)];
  }
}
