import type { DeployChange, WorkloadKind } from '@bls/protocol';
import { conditionIn, containersOf, timestampOf, type Controller, type Pod } from '../../kubernetes/index.js';
import {
  chosenLabels,
  digestOf,
  MAX_MESSAGE,
  membershipOf,
  type DiscoveredPod,
  type Naming,
} from '../pods/discovered-pod.js';

const MAX_TEMPLATE_PARTS = 200;
const MAX_CHANGES = 20;
/** Enough to notice that a variable's value has changed, and too little to find the value from. */
const VALUE_DIGEST_LENGTH = 3;

export interface TemplateSummary {
  digest: string;
  /** By `kind container name`: an image, a limit, or the start of the digest of a variable's value. */
  parts: Record<string, string>;
}

/** What the registry keeps of a Deployment, a StatefulSet or a DaemonSet. */
export type DiscoveredWorkload = ReturnType<typeof discoveredWorkload>;

export type WorkloadWithPods = DiscoveredWorkload & { pods: DiscoveredPod[] };

export function discoveredWorkload(kind: WorkloadKind, controller: Controller, naming: Naming) {
  const { metadata = {}, spec, status = {} } = controller;
  const { name = '', namespace, uid = '', generation = 0 } = metadata;
  const pod = { ...spec.template, metadata: { ...spec.template.metadata, namespace } };
  const member = membershipOf(pod, naming);
  const wanted = (kind === 'DaemonSet' ? status.desiredNumberScheduled : spec.replicas) ?? 0;
  const updated = status.updatedReplicas ?? status.updatedNumberScheduled ?? 0;
  const isObserved = (status.observedGeneration ?? 0) >= generation;
  const creating = conditionIn(controller, 'ReplicaFailure');
  const progress = conditionIn(controller, 'Progressing');
  const fault = creating?.status === 'True' ? creating : progress?.status === 'False' ? progress : undefined;
  return {
    ...member,
    labels: { ...member.labels, ...chosenLabels(metadata.labels, naming.labels) },
    kind,
    name,
    createdAt: timestampOf(metadata.creationTimestamp),
    generation,
    wanted,
    /** By its controller's count, it has the pods that it wants, all Ready and of the newest template. */
    isRolledOut:
      isObserved &&
      updated >= wanted - (spec.updateStrategy?.rollingUpdate?.partition ?? 0) &&
      (status.replicas ?? 0) <= wanted &&
      (status.readyReplicas ?? status.numberReady ?? 0) >= wanted,
    /** Why its controller gets no further: `ProgressDeadlineExceeded` or `FailedCreate`. */
    fault:
      isObserved && fault?.reason
        ? { reason: fault.reason, message: fault.message?.slice(0, MAX_MESSAGE) }
        : undefined,
    template: { digest: digestOf(spec.template), parts: partsOf(spec.template, uid) },
  };
}

function partsOf(template: Pod, salt: string): TemplateSummary['parts'] {
  const containers = containersOf(template);
  const restartedAt = template.metadata?.annotations?.['kubectl.kubernetes.io/restartedAt'];
  const parts: [string, string][] = restartedAt ? [['restart', restartedAt]] : [];
  for (const { name, image = '', resources } of containers) {
    parts.push([`image ${name}`, image]);
    for (const [resource, limit] of Object.entries(resources?.limits ?? {}))
      parts.push([`limit ${name} ${resource}`, limit]);
  }
  for (const { name, env = [] } of containers)
    for (const variable of env)
      parts.push([
        `variable ${name} ${variable.name}`,
        digestOf([salt, variable]).slice(0, VALUE_DIGEST_LENGTH),
      ]);
  return Object.fromEntries(parts.slice(0, MAX_TEMPLATE_PARTS));
}

/** Empty when only other parts of the template have changed. */
export function changesBetween(before: TemplateSummary, after: TemplateSummary): DeployChange[] {
  return Object.keys({ ...after.parts, ...before.parts })
    .filter((key) => before.parts[key] !== after.parts[key])
    .slice(0, MAX_CHANGES)
    .map((key) => {
      const [kind, container, ...name] = key.split(' ') as [DeployChange['kind'], ...string[]];
      const values =
        kind === 'image' || kind === 'limit' ? { from: before.parts[key], to: after.parts[key] } : {};
      return { kind, container, name: name.join(' ') || undefined, ...values };
    });
}
