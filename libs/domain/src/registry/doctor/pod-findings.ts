import { finding, projectFinding, type Finding } from '@bls/protocol';
import { inScope } from '../../access/index.js';
import { clusterFinding } from '../../kubernetes/index.js';
import type { RegistryState } from '../state/registry-state.js';

/** What the doctor says of pod discovery; nothing while it is off and has left no pods behind. */
export function podFindings(state: RegistryState, scope: readonly string[]): Finding[] {
  const cluster = state.read('cluster');
  const projects = [...state.projects.rows].flatMap(([name, { pods }]) =>
    pods && inScope(scope, name) ? { name, ...pods } : [],
  );
  const { faults = [], lacks = [], keptOut = [], leftOut = [], current = true } = cluster ?? {};
  const progress = current
    ? finding('ok', 'kubernetes-watched', projects.length)
    : finding('warning', 'kubernetes-listing');
  return [
    ...faults.map((fault) => clusterFinding(fault, 'status')),
    ...lacks.map((fault) => clusterFinding(fault, fault.resource === 'events' ? 'warnings' : 'workloads')),
    ...keptOut
      .filter(([name]) => inScope(scope, name))
      .map(([name, namespaces]) => projectFinding('warning', 'pods-kept-out', name, namespaces)),
    ...(cluster && faults.length === 0 ? [progress] : []),
    ...projects
      .filter(({ staleSince }) => current && staleSince !== undefined)
      .map(({ name }) => projectFinding('warning', 'pods-unwatched', name)),
    ...projects
      .filter(({ ambiguous }) => ambiguous)
      .map(({ name, namespaces }) =>
        projectFinding('warning', 'project-in-several-namespaces', name, namespaces),
      ),
    ...leftOut
      .filter(({ projectName }) => inScope(scope, projectName))
      .map((left) => projectFinding('error', 'pods-left-out', left.projectName, left)),
  ];
}
