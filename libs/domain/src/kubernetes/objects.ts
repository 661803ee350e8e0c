import type {
  CoreV1Event,
  V1Container,
  V1DaemonSetStatus,
  V1DeploymentStatus,
  V1Pod,
  V1StatefulSet,
} from '@kubernetes/client-node';
import type { Millis } from '../time/index.js';

/** The official client's type as it comes over the wire, where a time is text. */
type Json<T> = T extends Date ? string : T extends object ? { [Field in keyof T]: Json<T[Field]> } : T;

/** Also a workload's pod template, which has no status. */
export type Pod = Json<V1Pod>;
export type Container = Json<V1Container>;
/** A Warning event about a pod. */
export type PodEvent = Json<CoreV1Event>;
/** A Deployment, a StatefulSet or a DaemonSet. */
export type Controller = Json<
  Required<Pick<V1StatefulSet, 'metadata' | 'spec'>> & {
    status?: V1DeploymentStatus & Partial<V1DaemonSetStatus>;
  }
>;
export type Resources = { pods: Pod; events: PodEvent } & Record<
  'deployments' | 'statefulsets' | 'daemonsets',
  Controller
>;

export const containersOf = ({ spec }: Pod): Container[] => [
  ...(spec?.initContainers ?? []),
  ...(spec?.containers ?? []),
];

export const statusesOf = ({ status }: Pod) => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];

export const conditionIn = ({ status }: Pod | Controller, wanted: string) =>
  status?.conditions?.find(({ type }) => type === wanted);

/** Zero when the object gives no time. */
export const timestampOf = (written: string | null | undefined): Millis =>
  written ? Date.parse(written) : 0;
