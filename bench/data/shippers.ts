import { groupBy } from 'es-toolkit';
import protobuf from 'protobufjs';
import type { Api } from '../harness/index.js';
import type { ContainerEvent, Fields, Pod, Service } from './containers.js';

const OTLP_REQUEST = protobuf
  .parse(
    `syntax = "proto3";
    message Request { repeated ResourceLogs resourceLogs = 1; }
    message ResourceLogs { Resource resource = 1; repeated ScopeLogs scopeLogs = 2; }
    message Resource { repeated KeyValue attributes = 1; }
    message ScopeLogs { repeated LogRecord logRecords = 2; }
    message LogRecord { fixed64 timeUnixNano = 1; AnyValue body = 5; repeated KeyValue attributes = 6; }
    message KeyValue { string key = 1; AnyValue value = 2; }
    message AnyValue { string stringValue = 1; }`,
  )
  .root.lookupType('Request');

const kubernetesOf = (pod: Pod) => ({
  pod_name: pod.name,
  namespace_name: pod.namespace,
  pod_id: pod.uid,
  labels: { app: pod.app, 'pod-template-hash': pod.templateHash },
  host: pod.node,
  pod_ip: pod.ip,
  container_name: pod.app,
  docker_id: pod.containerId,
  container_hash: pod.imageDigest,
  container_image: pod.image,
});

const resourceOf = (pod: Pod) => ({
  'service.name': pod.app,
  'k8s.pod.name': pod.name,
  'k8s.namespace.name': pod.namespace,
  'k8s.pod.uid': pod.uid,
  'k8s.node.name': pod.node,
  'k8s.container.name': pod.app,
  'container.image.name': pod.image,
});

const labelsOf = (pod: Pod) => ({
  app: pod.app,
  pod: pod.name,
  namespace: pod.namespace,
  container: pod.app,
  node_name: pod.node,
  job: `${pod.namespace}/${pod.app}`,
  stream: 'stdout',
});

const fileOf = (pod: Pod) => ({
  'log.iostream': 'stdout',
  'log.file.path': `/var/log/pods/${pod.namespace}_${pod.name}_${pod.uid}/${pod.app}/0.log`,
});

export const runtimeTime = ({ at, nanos }: ContainerEvent): string =>
  `${new Date(at).toISOString().slice(0, -1)}${nanos}Z`;

/** What the event's shipper says about its pod. */
export function envelopeOf({ shipper, pod }: ContainerEvent): object {
  if (shipper === 'fluent-bit') return { stream: 'stdout', kubernetes: kubernetesOf(pod) };
  return shipper === 'otlp' ? { ...resourceOf(pod), ...fileOf(pod) } : labelsOf(pod);
}

/** Every shipper reads the container's file, so a stack trace travels a line at a time. */
const entriesOf = <T>(events: ContainerEvent[], entry: (line: string, event: ContainerEvent) => T): T[] =>
  events.flatMap((event) => event.text.split('\n').map((line) => entry(line, event)));

function byPod<T>(events: ContainerEvent[], group: (pod: Pod, events: ContainerEvent[]) => T): T[] {
  return Object.values(groupBy(events, ({ pod }) => pod.uid)).map((own) =>
    group((own[0] as ContainerEvent).pod, own),
  );
}

export function fluentBitBody(events: ContainerEvent[]): string {
  return entriesOf(events, (log, event) => {
    const date = Number(`${event.at}${event.nanos.slice(0, 3)}e-6`);
    const kubernetes = kubernetesOf(event.pod);
    return JSON.stringify({ date, time: runtimeTime(event), stream: 'stdout', _p: 'F', log, kubernetes });
  }).join('\n');
}

/** As the Collector's `filelog` receiver and `otlphttp` exporter send it. */
function otlpBody(events: ContainerEvent[]): Buffer {
  const attributesOf = (fields: Fields) =>
    Object.entries(fields).map(([key, stringValue]) => ({ key, value: { stringValue } }));
  const resourceLogs = byPod(events, (pod, ofPod) => {
    const attributes = attributesOf(fileOf(pod));
    const logRecords = entriesOf(ofPod, (stringValue, { at, nanos }) => ({
      timeUnixNano: `${at}${nanos}`,
      body: { stringValue },
      attributes,
    }));
    return { resource: { attributes: attributesOf(resourceOf(pod)) }, scopeLogs: [{ logRecords }] };
  });
  return Buffer.from(OTLP_REQUEST.encode(OTLP_REQUEST.fromObject({ resourceLogs })).finish());
}

function lokiBody(events: ContainerEvent[]): string {
  const streams = byPod(events, (pod, ofPod) => ({
    stream: labelsOf(pod),
    values: entriesOf(ofPod, (line, { at, nanos }) => [`${at}${nanos}`, line]),
  }));
  return JSON.stringify({ streams });
}

const ROUTES = {
  'fluent-bit': { path: '/api/logs', type: 'application/x-ndjson', bodyOf: fluentBitBody },
  otlp: { path: '/v1/logs', type: 'application/x-protobuf', bodyOf: otlpBody },
  loki: { path: '/loki/api/v1/push', type: 'application/json', bodyOf: lokiBody },
} satisfies Record<Service['shipper'], object>;

export interface Body {
  path: string;
  type: string;
  body: string | Buffer;
}

/** The requests in which the services' shippers would post these events. */
export function bodiesOf(events: ContainerEvent[]): Body[] {
  return Object.entries(ROUTES).flatMap(([shipper, { path, type, bodyOf }]) => {
    const own = events.filter((event) => event.shipper === shipper);
    return own.length === 0 ? [] : { path, type, body: bodyOf(own) };
  });
}

/** Gives the bytes that were sent. */
export async function post(api: Api, bodies: Body[]): Promise<number> {
  for (const { path, type, body } of bodies)
    await api.discard('POST', path, { body, headers: { 'content-type': type } });
  return bodies.reduce((total, { body }) => total + Buffer.byteLength(body), 0);
}

export const ship = (api: Api, events: ContainerEvent[]): Promise<number> => post(api, bodiesOf(events));
