import { originOfPod, projectOf, type RoutingRules } from '../../logs/index.js';
import type { Container, ContainerStatus, Pod } from './ports.js';

const PORT_ANNOTATION = 'bls-console/port';
const MAIN_CONTAINER_ANNOTATION = 'kubectl.kubernetes.io/default-container';
/** Every pod waits for these reasons while it starts. */
const USUAL_WAITS = ['ContainerCreating', 'PodInitializing'];
/** A service mesh can inject these before the application's own containers. */
const MESH_PROXIES = ['linkerd-proxy', 'istio-proxy'];
const MAX_TEXT = 128;

/** What the registry keeps of a pod. */
export interface DiscoveredPod {
  projectName: string;
  name: string;
  namespace: string;
  uid: string;
  /** The host of its address. Absent until it has an IP, and when it shares its node's. */
  host?: string;
  url: string | null;
  version?: string;
  /** `ended`: it is being deleted, or will not run again. */
  phase: 'ready' | 'unready' | 'ended';
  restarts: number;
  /** What keeps it from running now, such as `CrashLoopBackOff`. */
  reason?: string;
  /** Why a container last ended before a restart, such as `OOMKilled`. */
  lastExit?: string;
}

/** Null for a pod that is meant to finish, such as a Job's: its start is no deploy, and its end no outage. */
export function discoveredPod(pod: Pod, routing: RoutingRules): DiscoveredPod | null {
  const { metadata = {}, spec, status = {} } = pod;
  const { name = '', namespace = '', uid = '', annotations = {}, labels } = metadata;
  const { containers = [], restartPolicy = 'Always', hostNetwork } = spec ?? {};
  if (restartPolicy !== 'Always' || metadata.ownerReferences?.some(({ kind }) => kind === 'Job')) return null;

  const own = containers.filter((each) => !MESH_PROXIES.includes(each.name));
  const main =
    own.find((each) => each.name === annotations[MAIN_CONTAINER_ANNOTATION]) ?? own[0] ?? containers[0];
  const origin = originOfPod([annotations, labels], { namespace, pod: name, container: main?.name });
  const host = status.podIP?.includes(':') ? `[${status.podIP}]` : status.podIP;
  const port = portOf(annotations[PORT_ANNOTATION], main ? [main, ...own] : []);
  const statuses = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
  const phase = phaseOf(pod);
  return {
    projectName: projectOf([origin], routing),
    name,
    namespace,
    uid,
    host: hostNetwork ? undefined : host,
    url: host && port ? `http://${host}:${port}` : null,
    version: main?.image && imageTag(main.image).slice(0, MAX_TEXT),
    phase,
    restarts: statuses.reduce((sum, { restartCount = 0 }) => sum + restartCount, 0),
    reason: phase === 'ready' ? undefined : reasonOf(pod, statuses)?.slice(0, MAX_TEXT),
    lastExit: lastExitOf(statuses)?.slice(0, MAX_TEXT),
  };
}

function phaseOf({ metadata, status }: Pod): DiscoveredPod['phase'] {
  if (metadata?.deletionTimestamp || status?.phase === 'Succeeded' || status?.phase === 'Failed')
    return 'ended';
  const isReady = status?.conditions?.some((each) => each.type === 'Ready' && each.status === 'True');
  return isReady ? 'ready' : 'unready';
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

/** An image that is named only by its digest gives the digest's start. */
function imageTag(image: string): string {
  const [name = '', digest] = image.split('@');
  return /:([^:/]+)$/.exec(name)?.[1] ?? digest?.replace(/^\w+:/, '').slice(0, 12) ?? 'latest';
}

function reasonOf({ metadata, status }: Pod, statuses: ContainerStatus[]): string | undefined {
  // A container that is told to stop often exits with an error, which is no fault.
  if (metadata?.deletionTimestamp) return undefined;
  const ofContainers = statuses.map(
    ({ state }) =>
      state?.waiting?.reason ?? (state?.terminated?.exitCode ? state.terminated.reason : undefined),
  );
  const unscheduled = status?.conditions?.find(
    (each) => each.type === 'PodScheduled' && each.status === 'False',
  );
  return [status?.reason, ...ofContainers, unscheduled?.reason].find(
    (each) => each && !USUAL_WAITS.includes(each),
  );
}

function lastExitOf(statuses: ContainerStatus[]): string | undefined {
  const timeOf = (at: Date | string | undefined) => new Date(at ?? 0).getTime();
  return statuses
    .flatMap(({ lastState }) => lastState?.terminated ?? [])
    .sort((a, b) => timeOf(b.finishedAt) - timeOf(a.finishedAt))[0]?.reason;
}
