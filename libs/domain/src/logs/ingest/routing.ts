import { hasPodMetadata, workloadOf, type Workload } from '../line/envelopes/workload.js';
import { isFields } from '../line/field-names.js';
import type { LineMetadata } from '../line/mapped-line.js';

export interface RoutingRules {
  /** The labels that can name a project, best first. */
  fields: readonly string[];
  defaultProject: string;
  /** Holds `{{name}}`, and may hold `{{namespace}}`. */
  nameFormat: string;
  /** The project's `namespaces`. It changes with the config file, so do not keep a project for longer than a body. */
  namespacesOf?: (project: string) => readonly string[] | undefined;
}

export const DEFAULT_ROUTING: RoutingRules = {
  fields:
    'bls-console/project,project,service.name,app.kubernetes.io/name,app,container_name,container,job'.split(
      ',',
    ),
  defaultProject: 'unrouted',
  nameFormat: '{{name}}',
};

/** Where a line, or a pod, comes from. */
export interface Origin {
  /** By normalised name. */
  labels: ReadonlyMap<string, string>;
  workload: Workload;
}

/** Where shippers put a pod's own annotations and labels. An annotation wins, since it can hold any text. */
const POD_LABEL_GROUPS = ['annotations', 'pod_annotations', 'labels', 'pod_labels'];
/** Before a label's own name in an OTLP resource, a Loki stream or a Docker envelope. */
const LABEL_PREFIX = /^(?:(?:k8s_pod|kubernetes|container)_)?(?:labels?|annotations?|attrs)_/;
/** What an OpenTelemetry SDK calls a service that was given no name. */
const UNNAMED_SERVICE = /^unknown_service(?::|$)/;
const MAX_LABEL_DEPTH = 4;
/** These are labels in a Loki stream. In a JSON line they are the application's own data, such as a job's id. */
const STREAM_LABELS = ['job', 'container'];

export function projectOf(origins: readonly Origin[], rules: RoutingRules): string {
  const namespace = origins.find(({ workload }) => workload.namespace)?.workload.namespace;
  for (const field of rules.fields) {
    for (const { labels } of origins) {
      const name = labels.get(normalizeLabel(field));
      if (name === undefined) continue;
      if (namespace === undefined) return name;
      const project = rules.nameFormat.replace(/\{\{(name|namespace)\}\}/g, (_, part) =>
        part === 'name' ? name : namespace,
      );
      return projectIn(namespace, project, rules.namespacesOf?.(project));
    }
  }
  return rules.defaultProject;
}

/** The same name from a namespace that is not the project's own is another project, `namespace/name`. */
export function projectIn(namespace: string, project: string, own: readonly string[] | undefined): string {
  const isOwn = !own || own.includes(namespace) || project.startsWith(`${namespace}/`);
  return isOwn ? project : `${namespace}/${project}`;
}

/** In a Kubernetes envelope only the pod's metadata counts: a shipper may lift what the application printed to the top. */
export function originOfLine(fields: LineMetadata, rules = DEFAULT_ROUTING): Origin {
  if (!hasPodMetadata(fields)) {
    // An operator who has chosen the fields means them for lines too.
    if (rules.fields.join() !== DEFAULT_ROUTING.fields.join()) return originOfLabels(fields);
    const isLabel = ([name, value]: [string, unknown]) =>
      isFields(value) || !STREAM_LABELS.includes(name.toLowerCase());
    return originOfLabels(Object.fromEntries(Object.entries(fields).filter(isLabel)));
  }
  const { kubernetes } = fields;
  const groups = POD_LABEL_GROUPS.map((group) => kubernetes[group]);
  return originOfPod(groups, workloadOf({ kubernetes }));
}

/** `groups` are the pod's annotations and then its labels. */
export function originOfPod(groups: readonly unknown[], workload: Workload): Origin {
  const labels = new Map<string, string>();
  for (const group of groups) addLabels(labels, group);
  addLabels(labels, { container_name: workload.container, container: workload.container });
  addLabels(labels, { namespace: workload.namespace, namespace_name: workload.namespace });
  return { labels, workload };
}

/** For an OTLP resource, a Loki stream, or a JSON line from outside Kubernetes. */
export function originOfLabels(fields: LineMetadata): Origin {
  const workload = workloadOf(fields);
  const labels = new Map<string, string>();
  // First, because Docker's own spelling of a container's name starts with a slash.
  addLabels(labels, { container_name: workload.container });
  addLabels(labels, fields);
  for (const [name, value] of [...labels])
    if (LABEL_PREFIX.test(name)) addLabels(labels, { [name.replace(LABEL_PREFIX, '')]: value });
  // The Collector makes `service.name` from the Helm release's name. The pod itself is listed under its own labels.
  if (workload.pod !== undefined && (labels.has('app_kubernetes_io_name') || labels.has('app')))
    labels.delete('service_name');
  return { labels, workload };
}

/** The first value of a name stays. Some shippers nest a name at its dots. */
function addLabels(labels: Map<string, string>, fields: unknown, prefix = '', depth = 1): void {
  if (!isFields(fields) || depth > MAX_LABEL_DEPTH) return;
  for (const key in fields) {
    const [name, value] = [prefix + normalizeLabel(key), fields[key]];
    if (typeof value !== 'string' && typeof value !== 'number')
      addLabels(labels, value, `${name}_`, depth + 1);
    else if (!labels.has(name) && value !== '' && !UNNAMED_SERVICE.test(String(value)))
      labels.set(name, String(value));
  }
}

/** Loki and some shippers turn dots, slashes and hyphens in a name into underscores. */
function normalizeLabel(name: string): string {
  return name.toLowerCase().replace(/[./-]/g, '_');
}
