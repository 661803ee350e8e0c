import { FieldTable, isFields } from '../field-table.js';
import type { LineMetadata } from '../mapped-line.js';

/** Where each shipper names the workload. */
const NAMES = {
  namespace: `kubernetes.namespace_name kubernetes.pod_namespace kubernetes.namespace k8s.namespace.name k8s_namespace_name
    namespace_name kubernetes_namespace_name kubernetes_namespace pod_namespace namespace`,
  pod: `kubernetes.pod_name kubernetes.pod.name k8s.pod.name k8s_pod_name pod_name kubernetes_pod_name pod`,
  container: `kubernetes.container_name kubernetes.container.name k8s.container.name k8s_container_name container_name
    kubernetes_container_name container.name container`,
};

export type Workload = Partial<Record<keyof typeof NAMES, string>>;

const TABLE = new FieldTable(NAMES);

/** Docker puts a slash before a container's name. */
const nameIn = (value: unknown) =>
  typeof value === 'string' && value !== '' ? value.replace(/^\//, '') : null;

/** As fields of a line, these make `namespace:`, `pod:` and `container:` work, whatever its shipper calls them. */
export function workloadOf(fields: LineMetadata): Workload {
  return TABLE.pick(fields, nameIn);
}

export function hasPodMetadata(fields: LineMetadata): fields is { kubernetes: LineMetadata } {
  return isFields(fields.kubernetes);
}
