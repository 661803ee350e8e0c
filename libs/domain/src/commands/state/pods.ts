import type { Project, ProjectInstance } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { SECOND } from '../../time/index.js';
import type { CommandRules } from '../ports.js';
import type { Target } from './instances.js';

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
  const headers = catalog.flatMap(({ http }) => Object.values(http?.headers ?? {}));
  return signingSecrets.length > 0 || headers.some((value) => typeof value !== 'string');
}

/** The target's own pods that are Ready at its address. */
export function readyPodsOf(
  { apiBaseUrl, podUids = [] }: Target,
  project: Project | null,
): ProjectInstance[] {
  return (project?.instances ?? []).filter(
    (each) =>
      each.status === 'online' && each.apiBaseUrl === apiBaseUrl && podUids.includes(each.pod?.uid ?? ''),
  );
}
