import { LRUCache } from 'lru-cache';
import { decodeText } from '../../line/bytes.js';
import { parseShipped, SHIPPED_KEY } from '../../line/envelopes/json-envelope.js';
import { hasPodMetadata, workloadOf } from '../../line/envelopes/workload.js';
import { isFields, valueAt } from '../../line/field-names.js';
import { entriesOf } from '../../line/joined-entries.js';
import type { LineMapper } from '../../line/line-mapper.js';
import type { LineMetadata } from '../../line/mapped-line.js';
import { fieldColumn, OWN } from '../../storage/segments/column-names.js';
import { firstEntriesOf } from '../../storage/segments/line-shapes.js';
import type { Segment } from '../../storage/segments/segment.js';
import { valueAt as cellAt, type Column } from '../../storage/segments/values.js';
import { labelName } from './parsers.js';
import { labelsOf, type Labels } from './pipeline.js';

/** Where Loki looks for a service's name, in its order. */
const SERVICE_LABELS =
  `service_name service app application app_name name app_kubernetes_io_name container container_name
  k8s_container_name component workload job k8s_job_name`.split(/\s+/);
const NO_LABELS: Labels = [];
/** Estimates of what the heap spends. */
const [ROW_BYTES, LABEL_BYTES] = [40, 120];

/** The pods and shapes whose lines have their pod's labels. Finding that out decodes every column of a segment. */
const labelledByPod = new LRUCache<string, true>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (_, key) => key.length,
});

export interface Stream {
  id: number;
  labels: ReadonlyMap<string, string>;
  /** The labels that Loki would not have. A parser may replace them. */
  added: readonly string[];
  /** `Labels`, as JSON. */
  key: string;
}

/** A segment's lines as Loki's API shows them. Each is worked out once, when it is first needed. */
export class PrintedLines {
  bytes = 0;

  private readonly texts: (string | undefined)[];
  private readonly metadata: (Labels | undefined)[];
  private readonly streams: (Stream | undefined)[];
  /** By level, for each set of a source's labels. */
  private readonly sources = new Map<string, Source>();
  private readonly sourcesByObject = new WeakMap<object, Source>();
  /** For the rows of one pod that have one shape. Null where the pod's fields do not decide the labels. */
  private readonly sourcesByShape = new Map<number, Source | null>();
  private readonly columns: Record<'shared' | 'shapes' | 'levels', Column>;
  private readonly firstEntries: Uint32Array;
  private streamCount = 0;

  constructor(
    segment: Segment,
    private readonly bytesAt: (row: number) => Uint8Array,
    private readonly mapper: LineMapper,
    private readonly project: string,
  ) {
    const { count } = segment.summary;
    [this.texts, this.metadata, this.streams] = [
      new Array<undefined>(count),
      new Array<undefined>(count),
      new Array<undefined>(count),
    ];
    this.bytes = count * ROW_BYTES;
    const [shared, shapes, levels] = [fieldColumn('shared', []), OWN.shape, OWN.level].map((name) =>
      segment.column(name),
    ) as [Column, Column, Column];
    this.columns = { shared, shapes, levels };
    this.firstEntries = firstEntriesOf(segment);
  }

  textAt(row: number): string {
    if (this.texts[row] === undefined) this.read(row);
    return this.texts[row] as string;
  }

  /** Loki's structured metadata, or OTLP's attributes. */
  metadataAt(row: number): Labels {
    if (this.metadata[row] === undefined) this.read(row);
    return this.metadata[row] as Labels;
  }

  streamAt(row: number): Stream {
    const known = this.streams[row];
    if (known) return known;
    const [{ labels, streams }, { codes, values }] = [this.sourceAt(row), this.columns.levels];
    const level = codes[row] as number;
    return (this.streams[row] = streams[level] ??= this.streamOf(labels, values.at(level)));
  }

  private sourceAt(row: number): Source {
    const { shared, shapes } = this.columns;
    const shape = shapes.codes[this.firstEntries[row] as number] as number;
    const key = (shared.codes[row] as number) * 2 ** 16 + shape;
    const known = shape === 0 ? null : this.sourcesByShape.get(key);
    if (known) return known;
    if (known === null) return this.read(row);
    const pod = cellAt(shared, row) ?? '{}';
    const [ofPod, kind] = [this.sourceOf(JSON.parse(pod) as LineMetadata), pod + shapes.values.at(shape)];
    const own = labelledByPod.has(kind) ? ofPod : this.read(row);
    if (own === ofPod) labelledByPod.set(kind, true);
    this.sourcesByShape.set(key, own === ofPod ? own : null);
    return own;
  }

  /** A line that came as OTLP or as Loki's push is given as it was pushed. Any other loses its envelopes. */
  private read(row: number): Source {
    const bytes = this.bytesAt(row);
    const entries = entriesOf(bytes).map((entry) => decodeText(entry));
    const pushed = entries.map((entry) =>
      entry.startsWith(`{"${SHIPPED_KEY}"`) ? parseShipped(entry) : null,
    );
    const { resource, metadata } = pushed[0] ?? {};
    let described = resource ?? metadata;
    let text: string;
    if (pushed.every((fields) => typeof fields?.log === 'string'))
      text = pushed.map((fields) => fields?.log as string).join('\n');
    else {
      const lines = this.mapper.linesOf(bytes);
      const { envelopes = [], fields } = lines[0] ?? {};
      const outers = envelopes.map(({ outer }) => outer);
      described =
        outers.find(({ shared }) => shared)?.shared ??
        (fields && hasPodMetadata(fields) ? fields : workloadOf(outers[0]?.metadata ?? {}));
      text = lines.map((line) => line.text).join('\n');
    }
    const pairs = resource && isFields(metadata) ? scalarsOf(metadata) : NO_LABELS;
    if (this.texts[row] === undefined) this.bytes += 1.5 * text.length + pairs.length * LABEL_BYTES;
    this.texts[row] = text;
    this.metadata[row] = pairs.length > 0 ? pairs : NO_LABELS;
    return this.sourceOf(isFields(described) ? described : {});
  }

  private sourceOf(described: LineMetadata): Source {
    let source = this.sourcesByObject.get(described);
    if (source) return source;
    const pod = hasPodMetadata(described) && described.kubernetes;
    const app = valueAt(pod, ['labels', 'app']) ?? valueAt(pod, ['labels', 'app.kubernetes.io/name']);
    const pairs = scalarsOf(
      pod ? { ...workloadOf({ kubernetes: pod }), app } : { ...workloadOf(described), ...described },
    );
    const labels = labelsOf(new Map(pairs));
    const key = JSON.stringify(labels);
    this.sources.set(key, (source = this.sources.get(key) ?? { labels, streams: [] }));
    if (Object.isFrozen(described)) this.sourcesByObject.set(described, source);
    return source;
  }

  private streamOf(own: Labels, level: string): Stream {
    const labels = new Map(own);
    const added = labels.has('level') ? ['project'] : ['project', 'level'];
    const service = SERVICE_LABELS.map((name) => labels.get(name)).find(Boolean) ?? this.project;
    labels.set('level', labels.get('level') ?? level).set('detected_level', level);
    labels.set('project', this.project).set('service_name', service);
    this.bytes += 2 * labels.size * LABEL_BYTES;
    return { id: this.streamCount++, labels, added, key: JSON.stringify(labelsOf(labels)) };
  }
}

/** The labels of one pod or one pushed stream, and its streams by the code of their level. */
interface Source {
  labels: Labels;
  streams: Stream[];
}

function scalarsOf(fields: LineMetadata): Labels {
  return Object.entries(fields).flatMap(([name, value]) =>
    typeof value === 'object' || value === undefined
      ? []
      : [[labelName(name), `${value as string}`] as const],
  );
}
