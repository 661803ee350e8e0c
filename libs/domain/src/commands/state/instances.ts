import type { Project, ProjectInstance, Reach, TargetResult, Command } from '@bls/protocol';
import { difference } from 'es-toolkit';
import { Refusal } from '../../refusal/index.js';
import { SECOND } from '../../time/index.js';
import type { CatalogEntry, CommandRules } from '../ports.js';

const NAMES_IN_A_MESSAGE = 5;

export type Target = Pick<TargetResult, 'apiBaseUrl' | 'instances' | 'podUids'>;

export function onlineInstances(project: Project | null): ProjectInstance[] {
  return project?.instances.filter(({ status }) => status === 'online') ?? [];
}

export function onlineUrls(project: Project | null): Set<string> {
  return new Set(onlineInstances(project).flatMap(({ apiBaseUrl }) => apiBaseUrl ?? []));
}

export function listNames(names: readonly string[]): string {
  const more = names.length - NAMES_IN_A_MESSAGE;
  return names.slice(0, NAMES_IN_A_MESSAGE).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Refuses a project whose pods are not known just now. */
export function requireCurrent(project: Project | null): Project | null {
  if (!project?.stale) return project;
  const message = `The registry cannot watch the pods of ${project.projectName} just now, so it is not known which are Ready. The doctor says why.`;
  throw new Refusal('unavailable', 'registry-unavailable', message, { retryAfterMs: SECOND });
}

/**
 * Anyone who can create a pod can give it a project's label. So until the config file names the project's
 * namespaces, it takes no command if its pods are in several, or if its commands carry a secret or a signature.
 */
export function requireKnownPods(project: Project | null, rules: CommandRules): Project | null {
  const { namespaces = [], ambiguous } = project?.kubernetes ?? {};
  const isUnnamed = namespaces.some((namespace) => !rules.namespaces?.includes(namespace));
  if (!project || !(ambiguous ?? (isUnnamed && hasSecrets(rules)))) return requireCurrent(project);
  const cause = ambiguous
    ? `has pods in several namespaces (${namespaces.join(', ')})`
    : `has commands that carry a secret, and anyone could have started its pods in ${namespaces.join(', ')}`;
  const message = `${project.projectName} ${cause}. Name its own in the project's namespaces field in CONFIG_FILE.`;
  throw new Refusal('conflict', 'ambiguous-namespace', message);
}

function hasSecrets({ catalog, signingSecrets }: CommandRules): boolean {
  return signingSecrets.length > 0 || catalog.some(hasSecretHeader);
}

function hasSecretHeader(entry: CatalogEntry | null): boolean {
  return Object.values(entry?.http?.headers ?? {}).some((value) => typeof value !== 'string');
}

/**
 * Why a command's secret header may not go to a target; null when it may. Any heartbeat can claim any address, also
 * for a pod, so only Kubernetes or the config file can say that an address is the project's own.
 */
export function secretHeaderFault(
  entry: CatalogEntry | null,
  target: Target,
  project: Project | null,
  rules: CommandRules,
): string | null {
  const isFromKubernetes = readyPodsOf(target, project).some(({ pod }) => pod?.heartbeatId === undefined);
  if (!hasSecretHeader(entry) || rules.hasOwnHosts || isFromKubernetes) return null;
  return `This command has a secret header, and only a heartbeat says that ${target.apiBaseUrl} is the project's. Name its own hosts in the project's allowedHosts in CONFIG_FILE.`;
}

/** The target's own pods that are Ready at its address. */
export function readyPodsOf(target: Target, project: Project | null): ProjectInstance[] {
  return onlineInstances(project).filter(
    ({ apiBaseUrl, pod }) => apiBaseUrl === target.apiBaseUrl && pod && target.podUids?.includes(pod.uid),
  );
}

export function initialReach(project: Project | null, targets: readonly Target[]): Reach {
  const online = onlineInstances(project);
  const workers = online.filter(({ apiBaseUrl }) => apiBaseUrl === null).map(({ instanceId }) => instanceId);
  const notes = targets
    .filter(({ instances }) => instances.length > 1)
    .map(
      ({ apiBaseUrl, instances }) =>
        `${instances.length} instances share ${apiBaseUrl}, so they are one target and only one of them gets the command.`,
    );
  if (workers.length > 0)
    notes.push(`These instances give no apiBaseUrl and take no commands: ${listNames(workers)}.`);
  return withReached({ reached: 0, instances: online.length, summary: '', joined: [], left: [], notes }, 0);
}

export function withReached(reach: Reach, reached: number): Reach {
  return { ...reach, reached, summary: `${reached} of ${reach.instances}` };
}

/** Lists the instances that came online or went away. `roster` holds those that were online at first. */
export function comparedWith(command: Command, roster: readonly string[], project: Project | null): Command {
  const online = onlineInstances(project).map(({ instanceId }) => instanceId);
  const reach = { ...command.reach, joined: difference(online, roster), left: difference(roster, online) };
  return { ...command, reach };
}
