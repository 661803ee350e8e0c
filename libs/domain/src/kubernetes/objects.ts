// The fields of Kubernetes' objects that the console reads.
import type { Millis } from '../time/index.js';

type Texts = Record<string, string>;

export interface ObjectMeta {
  name?: string;
  namespace?: string;
  uid?: string;
  generation?: number;
  labels?: Texts;
  annotations?: Texts;
  creationTimestamp?: string;
  /** When the time that it has for stopping ends. */
  deletionTimestamp?: string;
  ownerReferences?: { kind: string; name: string }[];
}

interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  lastTransitionTime?: string;
}

interface ContainerState {
  running?: { startedAt?: string };
  waiting?: { reason?: string; message?: string };
  terminated?: { reason?: string; exitCode?: number; startedAt?: string; finishedAt?: string };
}

export interface ContainerStatus {
  name: string;
  restartCount?: number;
  state?: ContainerState;
  lastState?: ContainerState;
}

export interface Container {
  name: string;
  image?: string;
  ports?: { name?: string; containerPort: number; protocol?: string }[];
  env?: { name: string }[];
  resources?: { limits?: Texts };
}

/** Also a workload's pod template, which has no status. */
export interface Pod {
  metadata?: ObjectMeta;
  spec?: {
    containers: Container[];
    initContainers?: Container[];
    restartPolicy?: string;
    hostNetwork?: boolean;
  };
  status?: {
    phase?: string;
    reason?: string;
    message?: string;
    podIP?: string;
    conditions?: Condition[];
    containerStatuses?: ContainerStatus[];
    initContainerStatuses?: ContainerStatus[];
  };
}

/** A Deployment, a StatefulSet or a DaemonSet. */
export interface Controller {
  metadata?: ObjectMeta;
  spec: { replicas?: number; template: Pod; updateStrategy?: { rollingUpdate?: { partition?: number } } };
  status?: {
    observedGeneration?: number;
    conditions?: Condition[];
    replicas?: number;
    readyReplicas?: number;
    updatedReplicas?: number;
    desiredNumberScheduled?: number;
    numberReady?: number;
    updatedNumberScheduled?: number;
  };
}

/** A Warning event about a pod. */
export interface PodEvent {
  metadata?: ObjectMeta;
  involvedObject: { uid?: string };
  reason?: string;
  message?: string;
  count?: number;
  lastTimestamp?: string | null;
  series?: { count?: number; lastObservedTime?: string };
}

export interface Resources {
  pods: Pod;
  deployments: Controller;
  statefulsets: Controller;
  daemonsets: Controller;
  events: PodEvent;
}

export const containersOf = ({ spec }: Pod): Container[] => [
  ...(spec?.initContainers ?? []),
  ...(spec?.containers ?? []),
];

export const statusesOf = ({ status }: Pod): ContainerStatus[] => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];

export const conditionIn = ({ status }: Pod | Controller, wanted: string): Condition | undefined =>
  status?.conditions?.find(({ type }) => type === wanted);

/** Zero when the object gives no time. */
export const timestampOf = (written: string | null | undefined): Millis =>
  written ? Date.parse(written) : 0;
