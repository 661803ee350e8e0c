import { MINUTE, SECOND } from '../../time/index.js';

// Simulated incidents among twelve services on eight nodes. Every service has steady errors, also on a calm day.

const SERVICES = 'gateway cart orders search users billing stock mail prices reviews images shipping'.split(
  ' ',
);
const PATHS = ['/api/list', '/api/item', '/api/save', '/api/export', '/api/check', '/api/sync'];
const STEADY = ['cache connection reset by cache-0.shop.svc:6379', 'could not parse the body of request #'];
export const LENGTH = 40 * MINUTE;
/** Each incident begins this long after the first line. */
export const ONSET = 30 * MINUTE;

/** One second's lines of each service. `fault` sees each request after the onset, and may give other lines for it. */
export function simulation(seed, fault?) {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const number = (below) => Math.floor(random() * below);
  const hex = () => number(2 ** 32).toString(16) + number(2 ** 32).toString(16);
  return (elapsed, now) => {
    const lines = new Map<string, string[]>([...SERVICES, 'postgres'].map((name) => [name, []]));
    const log = (project, line) => lines.get(project)?.push(JSON.stringify({ time: now, ...line }));
    log('postgres', { level: 'info', msg: `checkpoint wrote ${number(900)} buffers` });
    SERVICES.forEach((service, index) => {
      for (let left = index < 3 ? 3 : 1; left > 0; left--) {
        const pod = number(3);
        const node = (index + 3 * pod) % 8;
        const request = {
          level: 'info',
          msg: `request served in ${number(200)}ms`,
          path: pick(PATHS),
          status: 200,
          durationMs: number(200),
          tenant: `t-${number(1 + number(30))}`,
          client: pick(['web', 'web', 'ios', 'android']),
          traceId: hex(),
          version: `1.${index}.0`,
          kubernetes: {
            pod_name: `${service}-7d4b9-${pod}xk`,
            pod_id: `5f0c${index}-${pod}`,
            pod_ip: `10.2.${index}.${pod}`,
            host: `node-${node}`,
            container_name: service,
            labels: { zone: `zone-${node % 3}` },
          },
        };
        const failed = (msg, fields?) => ({ ...request, level: 'error', status: 500, msg, ...fields });
        const since = (elapsed - ONSET) / SECOND;
        const instead = since >= 0 && fault?.({ service, request, failed, since, random, number, pick, log });
        const usual = random() < 0.01 ? failed(pick(STEADY).replace('#', hex())) : request;
        for (const line of [instead || usual].flat()) log(service, line);
      }
    });
    return lines;
  };
}

/** The ranking was worked out with these. `planted` is what must be found. */
export const KNOWN_INCIDENTS = {
  'a shared database': {
    planted: ['address', 'pg-main-1.db.svc'],
    fault({ service, failed, since, random, number, log }) {
      if (service === 'mail') log('postgres', { level: 'info', msg: `slow query took ${number(9000)} ms` });
      const [after, text] =
        {
          orders: [20, 'timeout after 5000ms connecting to pg-main-1.db.svc:5432'],
          billing: [50, 'dial tcp pg-main-1.db.svc:5432: i/o timeout'],
          stock: [80, 'Connection to jdbc:postgresql://pg-main-1.db.svc/stock timed out'],
          cart: [110, 'connection to server at "pg-main-1.db.svc" failed'],
          gateway: [140, 'upstream gave no answer'],
        }[service] ?? [];
      return since >= after && random() < 0.6 && failed(text);
    },
  },
  'one bad node': {
    planted: ['kubernetes.host', 'node-3'],
    fault: ({ request, failed, random }) =>
      request.kubernetes.host === 'node-3' && random() < 0.5 && failed('no space left on device'),
  },
  'one bad version': {
    planted: ['version', '2.0.0'],
    fault({ service, request, failed, random }) {
      if (service !== 'orders' || request.kubernetes.pod_ip.endsWith('.0')) return false;
      const line = random() < 0.3 ? failed('cannot read properties of undefined') : request;
      return { ...line, version: '2.0.0' };
    },
  },
  'one tenant': {
    planted: ['tenant', 't-2'],
    fault: ({ request, failed }) => request.tenant === 't-2' && failed('the key of the tenant was refused'),
  },
};

/** These were written after the ranking was fixed. Do not tune the ranking to them. */
export const HELD_OUT_INCIDENTS = {
  'a retry storm from one client': {
    planted: ['client', 'android'],
    fault({ service, request, failed, random, number }) {
      if (!['gateway', 'users'].includes(service)) return false;
      if (request.client !== 'android')
        return random() < 0.1 && failed('too many requests in flight', { status: 503 });
      return Array.from({ length: 6 }, (_, attempt) =>
        random() < 0.7
          ? failed('too many requests in flight', { status: 503, attempt, retryInMs: number(50) })
          : { ...request, attempt },
      );
    },
  },
  'one zone cut off': {
    planted: ['kubernetes.labels.zone', 'zone-2'],
    fault: ({ request, failed, random, number }) =>
      request.kubernetes.labels.zone === 'zone-2' &&
      random() < 0.4 &&
      failed(`read tcp 10.9.${number(4)}.${number(250)}:443: connection timed out`, {
        status: 504,
        durationMs: 30_000,
      }),
  },
  'one path that a migration broke': {
    planted: ['path', '/api/export'],
    fault: ({ service, request, failed }) =>
      ['orders', 'cart', 'search'].includes(service) &&
      request.path === '/api/export' &&
      failed('column "region" does not exist', {
        sqlState: '42703',
        table: 'exports',
        db: { system: 'postgresql' },
      }),
  },
  'a feature flag on a tenth of the traffic': {
    planted: ['flags.newPricing', 'on'],
    fault({ service, request, failed, random, pick }) {
      if (!['cart', 'prices', 'gateway'].includes(service)) return false;
      const flags = { newPricing: random() < 0.1 ? 'on' : 'off', darkMode: pick(['on', 'off']) };
      const fails = random() < (flags.newPricing === 'on' ? 0.7 : 0.01);
      return { ...(fails ? failed(pick(['price is NaN', 'no rate for the currency'])) : request), flags };
    },
  },
};
