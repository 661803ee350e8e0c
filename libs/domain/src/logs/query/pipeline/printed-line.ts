import { decodeText } from '../../line/bytes.js';
import { parseShipped, SHIPPED_KEY } from '../../line/envelopes/json-envelope.js';
import { hasPodMetadata, workloadOf } from '../../line/envelopes/workload.js';
import { isFields, valueAt } from '../../line/field-table.js';
import { entriesOf } from '../../line/joined-entries.js';
import type { LineMapper } from '../../line/line-mapper.js';
import type { LineMetadata } from '../../line/mapped-line.js';
import { labelName } from './parsers.js';
import { labelsOf, type Labels } from './pipeline.js';

/** Where Loki looks for a service's name, in its order. */
const SERVICE_LABELS =
  `service_name service app application app_name name app_kubernetes_io_name container container_name
  k8s_container_name component workload job k8s_job_name`.split(/\s+/);
const NO_LABELS: Labels = [];

/** A line as Loki's API shows it. */
export interface PrintedLine {
  text: string;
  /** Loki's structured metadata, or OTLP's attributes. */
  metadata: Labels;
  /** The fields that name its pod or its pushed stream. */
  described: LineMetadata;
}

export interface Stream {
  labels: ReadonlyMap<string, string>;
  /** The labels that Loki would not have. A parser may replace them. */
  added: readonly string[];
  /** `Labels`, as JSON. */
  key: string;
}

/** A line that came as OTLP or as Loki's push is given as it was pushed. Any other loses its envelopes. */
export function printedLine(bytes: Uint8Array, mapper: LineMapper): PrintedLine {
  const entries = entriesOf(bytes).map((entry) => decodeText(entry));
  const pushed = entries.map((entry) => (entry.startsWith(`{"${SHIPPED_KEY}"`) ? parseShipped(entry) : null));
  const { resource, metadata: own } = pushed[0] ?? {};
  const [metadata, labels] = [resource && isFields(own) ? scalarsOf(own) : NO_LABELS, resource ?? own];
  if (pushed.every((fields) => typeof fields?.log === 'string')) {
    const text = pushed.map((fields) => fields?.log as string).join('\n');
    return { text, metadata, described: isFields(labels) ? labels : {} };
  }
  const lines = mapper.linesOf(bytes);
  const { envelopes = [], fields } = lines[0] ?? {};
  const outers = envelopes.map(({ outer }) => outer);
  const described =
    outers.find(({ shared }) => shared)?.shared ??
    (fields && hasPodMetadata(fields) ? fields : workloadOf(outers[0]?.metadata ?? {}));
  return { text: lines.map((line) => line.text).join('\n'), metadata, described };
}

/** The labels of a pod or a pushed stream. */
export function sourceLabels(described: LineMetadata): Labels {
  const pod = hasPodMetadata(described) && described.kubernetes;
  const app = valueAt(pod, ['labels', 'app']) ?? valueAt(pod, ['labels', 'app.kubernetes.io/name']);
  const fields = pod
    ? { ...workloadOf({ kubernetes: pod }), app }
    : { ...workloadOf(described), ...described };
  return labelsOf(new Map(scalarsOf(fields)));
}

export function streamOf(source: Labels, level: string, project: string): Stream {
  const labels = new Map(source);
  const added = labels.has('level') ? ['project'] : ['project', 'level'];
  const service = SERVICE_LABELS.map((name) => labels.get(name)).find(Boolean) ?? project;
  labels.set('level', labels.get('level') ?? level).set('detected_level', level);
  labels.set('project', project).set('service_name', service);
  return { labels, added, key: JSON.stringify(labelsOf(labels)) };
}

function scalarsOf(fields: LineMetadata): Labels {
  return Object.entries(fields).flatMap(([name, value]) =>
    typeof value === 'object' || value === undefined
      ? []
      : [[labelName(name), `${value as string}`] as const],
  );
}
