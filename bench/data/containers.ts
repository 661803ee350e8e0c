import type { LogLevel } from '@bls/protocol';
import { Random } from './random.js';

const NODES = 12;
const REQUESTS_UNDER_WAY = 16;
const MEAN_LINES_A_REQUEST = 4;
/** With ten digits, no other id holds an order's number by chance. */
export const FIRST_ORDER = 1_481_000_000;

export type Fields = Record<string, string | number>;

/** What an application printed, and the same as a parser should read it. */
export interface Printed {
  /** A stack trace has several lines. */
  text: string;
  level: LogLevel;
  message: string;
  /** By dotted path. */
  fields: Fields;
}

export interface Pod {
  app: string;
  name: string;
  namespace: string;
  uid: string;
  ip: string;
  node: string;
  templateHash: string;
  containerId: string;
  image: string;
  imageDigest: string;
}

/** What a service knows when it prints a line. The ids belong to a request that passes through several services. */
export interface Moment {
  random: Random;
  time: Date;
  pod: Pod;
  traceId: string;
  userId: number;
  orderId: number;
}

export interface Service {
  name: string;
  shipper: 'fluent-bit' | 'otlp' | 'loki';
  pods: number;
  /** Its share of the lines, as a whole number. */
  weight: number;
  print(moment: Moment): Printed;
}

export interface ContainerEvent extends Printed {
  pod: Pod;
  shipper: Service['shipper'];
  /** Milliseconds since 1970, and the six further digits that the container runtime writes. */
  at: number;
  nanos: string;
}

export interface EventOptions {
  seed: number;
  startAt: number;
  /** The mean time between events. When it is whole, no two events share a millisecond. */
  gapMs: number;
}

/** The endless events of a cluster, in order of time. */
export function* containerEvents(
  services: readonly Service[],
  { seed, startAt, gapMs }: EventOptions,
): Generator<ContainerEvent, never> {
  const random = new Random(seed);
  const lots = services.flatMap((service) => {
    const lot = { service, pods: podsOf(service, random) };
    return Array.from({ length: service.weight }, () => lot);
  });
  let nextOrder = FIRST_ORDER;
  const newRequest = () => ({
    traceId: random.digits(32, 16),
    userId: 100_000 + random.skewed(200_000),
    orderId: nextOrder++,
  });
  const requests = Array.from({ length: REQUESTS_UNDER_WAY }, newRequest);

  for (let turn = 0; ; turn++) {
    if (random.chance(1 / MEAN_LINES_A_REQUEST)) requests[random.below(requests.length)] = newRequest();
    const { service, pods } = random.pick(lots);
    const pod = random.pick(pods);
    const at = Math.floor(startAt + (turn + random.fraction()) * gapMs);
    const printed = service.print({ random, time: new Date(at), pod, ...random.pick(requests) });
    yield { ...printed, pod, shipper: service.shipper, at, nanos: random.digits(6, 10) };
  }
}

function podsOf({ name, pods }: Service, random: Random): Pod[] {
  const release = {
    app: name,
    namespace: 'production',
    templateHash: random.digits(10, 16),
    image: `registry.example.com/shop/${name}:2.${random.below(40)}.${random.below(9)}`,
    imageDigest: `sha256:${random.digits(64, 16)}`,
  };
  return Array.from({ length: pods }, () => ({
    ...release,
    name: `${name}-${release.templateHash}-${random.digits(5, 36)}`,
    uid: random.uuid(),
    ip: `10.42.${random.below(NODES)}.${2 + random.below(250)}`,
    node: `ip-10-0-${random.below(NODES)}-17.eu-west-1.compute.internal`,
    containerId: random.digits(64, 16),
  }));
}

/** `a=1 b="two words"` */
export function pairs(fields: Fields): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${/[ ="]/.test(String(value)) ? JSON.stringify(value) : value}`)
    .join(' ');
}

/** A line in the combined format of nginx and Apache. */
export function accessLine(
  time: Date,
  request: { client: string; method: string; path: string; status: number; bytes: number; userAgent: string },
): Printed {
  const { client, method, path, status, bytes, userAgent } = request;
  const [, day, month, year, clock] = time.toUTCString().split(' ');
  const stamp = `${day}/${month}/${year}:${clock} +0000`;
  return {
    text: `${client} - - [${stamp}] "${method} ${path} HTTP/1.1" ${status} ${bytes} "-" "${userAgent}"`,
    level: status >= 500 ? 'error' : 'info',
    message: `${method} ${path} ${status}`,
    fields: request,
  };
}
