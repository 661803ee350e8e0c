import { createHash } from 'node:crypto';
import type { PodExit, ProjectWorkload } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import {
  conditionIn,
  containersOf,
  statusesOf,
  timestampOf,
  type Container,
  type Pod,
} from '../../kubernetes/index.js';
import { originOfPod, projectOf, type RoutingRules } from '../../logs/index.js';

const PORT_ANNOTATION = 'bls-console/port';
const MAIN_CONTAINER_ANNOTATION = 'kubectl.kubernetes.io/default-container';
/** Every pod waits for these reasons while it starts. */
const USUAL_WAITS = ['ContainerCreating', 'PodInitializing'];
/** A service mesh can inject these before the application's own containers. */
const MESH_PROXIES = ['linkerd-proxy', 'istio-proxy'];
const DEFAULT_LABELS = ['team', 'owner', 'app.kubernetes.io/part-of'];
const MAX_TEXT = 128;
export const MAX_MESSAGE = 500;

/** What a pod, or a pod template, says of its project. */
export type Membership = ReturnType<typeof membershipOf>;

/** What the registry keeps of a pod. */
export type DiscoveredPod = NonNullable<ReturnType<typeof discoveredPod>>;

export interface Naming {
  routing: RoutingRules;
  /** The names of the labels that become the project's. */
  labels?: string[];
}

/** Null for a pod that is meant to finish, such as a Job's: its start is no deploy, and its end no outage. */
export function discoveredPod(pod: Pod, naming: Naming) {
  const { metadata = {}, spec, status = {} } = pod;
  const { name = '', uid = '', labels = {} } = metadata;
  const { restartPolicy = 'Always', hostNetwork } = spec ?? {};
  if (restartPolicy !== 'Always' || metadata.ownerReferences?.some(({ kind }) => kind === 'Job')) return null;

  const own = ownContainers(pod);
  const host = status.podIP?.includes(':') ? `[${status.podIP}]` : status.podIP;
  const port = portOf(metadata.annotations?.[PORT_ANNOTATION], own);
  const [statuses, phase, exits] = [statusesOf(pod), phaseOf(pod), exitsOf(pod)];
  // A container that is told to stop often exits with an error, which is no fault.
  const fault = phase === 'ready' || metadata.deletionTimestamp ? undefined : faultOf(pod);
  const lastToExit = containersOf(pod).find((each) => each.name === exits.at(-1)?.container);
  const found = {
    ...membershipOf(pod, naming),
    name,
    uid,
    /** The `workloadId` of its controller, and the revision of that one's template. */
    workload: controllerOf(pod),
    revision: labels['pod-template-hash'] ?? labels['controller-revision-hash'],
    /** The host of its address. Absent until it has an IP, and when it shares its node's. */
    host: hostNetwork ? undefined : host,
    url: host && port ? `http://${host}:${port}` : null,
    phase,
    createdAt: timestampOf(metadata.creationTimestamp),
    /** When it last became Ready or unready. */
    phaseSince: timestampOf(conditionIn(pod, 'Ready')?.lastTransitionTime ?? metadata.creationTimestamp),
    /** While it is being deleted, when it must have stopped. */
    stopsBy: timestampOf(metadata.deletionTimestamp),
    /** When a container last started. */
    startedAt: Math.max(0, ...statuses.map(({ state }) => timestampOf(state?.running?.startedAt))),
    restarts: sumBy(statuses, ({ restartCount = 0 }) => restartCount),
    /** What keeps it from running now, such as `CrashLoopBackOff`. */
    reason: fault?.reason?.slice(0, MAX_TEXT),
    message: fault?.message?.slice(0, MAX_MESSAGE),
    exits,
    limits: (lastToExit ?? own[0])?.resources?.limits,
  };
  return { ...found, digest: digestOf(found) };
}

/** A pod belongs to the project that the log lines of its main container go to. */
export function membershipOf(pod: Pod, { routing, labels: wanted }: Naming) {
  const { name, namespace = '', annotations, labels = {} } = pod.metadata ?? {};
  const [main] = ownContainers(pod);
  const origin = originOfPod([annotations, labels], { namespace, pod: name, container: main?.name });
  return {
    projectName: projectOf([origin], routing),
    namespace,
    labels: chosenLabels(labels, wanted),
    version: main?.image && imageTag(main.image).slice(0, MAX_TEXT),
  };
}

export function chosenLabels(labels: Record<string, string> = {}, wanted = DEFAULT_LABELS) {
  return Object.fromEntries(Object.entries(labels).filter(([name, value]) => value && wanted.includes(name)));
}

export function workloadId({ namespace, kind, name }: Pick<ProjectWorkload, 'namespace' | 'kind' | 'name'>) {
  return `${namespace}/${kind}/${name}`;
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16);
}

/** An image that is named only by its digest gives the digest's start. */
export function imageTag(image: string): string {
  const [name = '', digest] = image.split('@');
  return /:([^:/]+)$/.exec(name)?.[1] ?? digest?.replace(/^\w+:/, '').slice(0, 12) ?? 'latest';
}

/** The application's containers, with the main one first. */
function ownContainers({ metadata, spec }: Pod): Container[] {
  const all = spec?.containers ?? [];
  const own = all.filter(({ name }) => !MESH_PROXIES.includes(name));
  const main = own.filter(({ name }) => name === metadata?.annotations?.[MAIN_CONTAINER_ANNOTATION]);
  return own.length > 0 ? [...main, ...own] : all;
}

/** A ReplicaSet is named after its Deployment and its template's hash, so ReplicaSets need no watch. */
function controllerOf({ metadata = {} }: Pod): string | undefined {
  const { namespace = '', labels, ownerReferences = [] } = metadata;
  const suffix = `-${labels?.['pod-template-hash']}`;
  for (const { kind, name } of ownerReferences) {
    if (kind === 'StatefulSet' || kind === 'DaemonSet') return workloadId({ namespace, kind, name });
    if (kind === 'ReplicaSet' && name.endsWith(suffix))
      return workloadId({ namespace, kind: 'Deployment', name: name.slice(0, -suffix.length) });
  }
  return undefined;
}

/** `ended`: it is being deleted, or will not run again. */
function phaseOf(pod: Pod): 'ready' | 'unready' | 'ended' {
  const { metadata, status } = pod;
  if (metadata?.deletionTimestamp || status?.phase === 'Succeeded' || status?.phase === 'Failed')
    return 'ended';
  return conditionIn(pod, 'Ready')?.status === 'True' ? 'ready' : 'unready';
}

/** An annotation that names no port gives none, because any other port would be a guess. */
function portOf(annotation: string | undefined, containers: Container[]): number | undefined {
  const ports = containers
    .flatMap((each) => each.ports ?? [])
    .filter(({ protocol = 'TCP' }) => protocol === 'TCP');
  const named = (wanted: string) => ports.find(({ name }) => name === wanted);
  const written = annotation?.trim().toLowerCase();
  if (!written) return (named('http') ?? ports[0])?.containerPort;
  return /^[1-9]\d*$/.test(written) && Number(written) <= 65_535
    ? Number(written)
    : named(written)?.containerPort;
}

function faultOf(pod: Pod): { reason?: string; message?: string } | undefined {
  // The message of a container that has ended is the application's own text, to which no mask has been applied.
  const ofContainers = statusesOf(pod).map(
    ({ state }) =>
      state?.waiting ?? (state?.terminated?.exitCode ? { reason: state.terminated.reason } : undefined),
  );
  const scheduling = conditionIn(pod, 'PodScheduled');
  return [pod.status, ...ofContainers, scheduling?.status === 'False' ? scheduling : undefined].find(
    (each) => each?.reason && !USUAL_WAITS.includes(each.reason),
  );
}

/** The exits that its status still shows, oldest first. */
function exitsOf(pod: Pod): PodExit[] {
  const exits = statusesOf(pod).flatMap(({ name: container, state, lastState }) =>
    [lastState?.terminated, state?.terminated?.exitCode ? state.terminated : undefined].flatMap((ended) => {
      if (!ended) return [];
      const { reason = 'Error', exitCode = 0, startedAt, finishedAt } = ended;
      const at = timestampOf(finishedAt);
      const began = timestampOf(startedAt) || at;
      return { at, startedAt: began, container, reason: reason.slice(0, MAX_TEXT), exitCode };
    }),
  );
  return exits.sort((a, b) => a.at - b.at);
}
