import type { LogLevel } from '@bls/protocol';
import { accessLine, FIRST_ORDER, pairs, type Fields, type Service } from '../data/containers.js';
import { Random } from '../data/random.js';
import { nth, type DataSet } from './question.js';

const CLUSTERS = ['rides', 'fares', 'drivers', 'maps', 'riders', 'promos', 'support'];
const VERBS = ['get', 'list', 'quote', 'update', 'cancel', 'watch'];
const RELEASES = ['5.41.0', '5.40.2', '5.40.1', '5.39.0', '5.36.4', '4.98.7'];
const DISTRICTS = '朝阳 海淀 浦东 徐汇 天河 越秀 南山 福田 西湖 武侯 江汉 雁塔 鼓楼'.split(' ');
const TOPICS = ['positions', 'heartbeats', 'trip-events', 'surge', 'geofences'];
const DECLINES = [
  'insufficient funds',
  'card expired',
  'issuer unavailable',
  'suspected fraud',
  'over limit',
];

const rideOf = (orderId: number) => new Random(orderId).uuid();
const driverOf = (orderId: number) => 70_000 + ((orderId * 7919) % 9000);

/** Envoy's access log as JSON: many short fields, and no message of its own. */
const mesh: Service = {
  name: 'mesh',
  shipper: 'fluent-bit',
  pods: 6,
  weight: 25,
  print({ random, time, traceId }) {
    const cluster = CLUSTERS[random.skewed(CLUSTERS.length)] ?? '';
    const failed = random.chance(cluster === 'maps' ? 0.08 : 0.008);
    const fields = {
      route_name: `${cluster}.${random.pick(VERBS)}`,
      protocol: random.chance(0.8) ? 'HTTP/2' : 'HTTP/1.1',
      response_code: failed ? random.pick([503, 503, 504]) : random.chance(0.04) ? 409 : 200,
      response_flags: failed ? random.pick(['UF', 'UT', 'UO', 'URX']) : '-',
      bytes_sent: 40 + random.skewed(24_000),
      duration: 1 + random.skewed(failed ? 15_000 : 1200),
      upstream_cluster: `outbound|8080||${cluster}.production.svc.cluster.local`,
      upstream_host: `10.42.${CLUSTERS.indexOf(cluster)}.${20 + random.below(18)}:8080`,
      downstream_remote_address: `10.42.${random.below(12)}.${random.below(250)}:${32_768 + random.below(28_000)}`,
      x_b3_traceid: traceId,
    };
    const level = failed ? 'error' : 'info';
    const text = JSON.stringify({ timestamp: time.toISOString(), level, ...fields });
    return { text, level, message: '', fields };
  },
};

/** Python's structlog as JSON, with a nested object and a traceback in a field. */
const rides: Service = {
  name: 'rides',
  shipper: 'otlp',
  pods: 14,
  weight: 22,
  print({ random, time, traceId, userId, orderId }) {
    const failed = random.chance(0.012);
    const level = failed ? 'error' : 'info';
    const message = failed ? 'ride_update_failed' : `ride_${random.pick(['requested', 'accepted', 'ended'])}`;
    const app = {
      os: userId % 3 ? 'android' : 'ios',
      release: RELEASES[random.skewed(RELEASES.length)] ?? '',
    };
    const flat = {
      logger: 'rides.lifecycle',
      ride_id: rideOf(orderId),
      rider: userId,
      otelTraceID: traceId,
      ...(message === 'ride_accepted' && { eta_seconds: 45 + random.skewed(1500) }),
      ...(message === 'ride_ended' && { km: (80 + random.skewed(6000)) / 100 }),
      ...(failed && {
        exception: `Traceback (most recent call last):\n  File "/srv/rides/store.py", line ${random.pick([64, 131])}, in save\n    await session.commit()\nsqlalchemy.orm.exc.StaleDataError: UPDATE statement matched 0 rows`,
      }),
    };
    const text = JSON.stringify({ event: message, ...flat, app, level, timestamp: time.toISOString() });
    return { text, level, message, fields: { ...flat, 'app.os': app.os, 'app.release': app.release } };
  },
};

/** logrus in text form, which sorts its keys. */
const tracker: Service = {
  name: 'tracker',
  shipper: 'otlp',
  pods: 9,
  weight: 19,
  print({ random, time }) {
    const behind = random.chance(0.025);
    const [level, message] = behind
      ? ([
          'warn',
          `no answer from kafka-${random.below(15)}.brokers.internal:9093, rejoining the group`,
        ] as const)
      : (['info', `Committed ${1 + random.skewed(400)} records`] as const);
    const fields = {
      component: 'consumer',
      lag: random.skewed(behind ? 250_000 : 4000),
      offset: Math.floor(time.getTime() / 7) % 1e10,
      partition: random.below(48),
      topic: TOPICS[random.skewed(TOPICS.length)] ?? '',
    };
    const header = `time="${time.toISOString()}" level=${behind ? 'warning' : level}`;
    return { text: `${header} ${pairs({ msg: message, ...fields })}`, level, message, fields };
  },
};

const REDIS_TRACE = `
org.springframework.dao.QueryTimeoutException: Redis command timed out
\tat cn.example.match.DriverLock.acquire(DriverLock.java:46)
\tat cn.example.match.Matcher.assign(Matcher.java:203)
\tat java.base/java.util.concurrent.FutureTask.run(FutureTask.java:317)
Caused by: io.lettuce.core.RedisCommandTimeoutException: Command timed out after 2 second(s)
\tat io.lettuce.core.internal.Futures.awaitOrCancel(Futures.java:246)
\t... 3 more`;

/** Logback's text, in Chinese, with `key=value` and stack traces. */
const matcher: Service = {
  name: 'matcher',
  shipper: 'fluent-bit',
  pods: 7,
  weight: 16,
  print({ random, time, orderId }) {
    const line = (level: LogLevel, words: string, own: Fields, trace = '') => {
      const [thread, logger] = [`match-pool-${1 + random.below(24)}`, 'cn.example.match.Matcher'];
      const stamp = time.toISOString().slice(0, -1).replace('T', ' ');
      const message = `${words} ${pairs(own)}${trace}`;
      const text = `${stamp} [${thread}] ${level.toUpperCase().padEnd(5)} ${logger} - ${message}`;
      return { text, level, message, fields: { thread, logger, ...own } };
    };
    const [district, ride] = [`${random.pick(DISTRICTS)}区`, { ride_id: rideOf(orderId) }];
    if (random.chance(0.008)) return line('error', `锁定司机${driverOf(orderId)}时出错`, ride, REDIS_TRACE);
    if (random.chance(0.06))
      return line('warn', `${district}附近暂无空闲车辆，第${1 + random.skewed(4)}次扩大范围`, ride);
    const measures = { candidates: 1 + random.skewed(60), costMs: 4 + random.skewed(1800) };
    return line('info', `派单完成，司机${driverOf(orderId)}已接单`, { ...ride, district, ...measures });
  },
};

/** Ruby's `Logger`: sentences with the values inside them. */
const fares: Service = {
  name: 'fares',
  shipper: 'loki',
  pods: 4,
  weight: 10,
  print({ random, time, userId, orderId }) {
    const ride = rideOf(orderId);
    const [level, message]: [LogLevel, string] = random.chance(0.05)
      ? [
          'warn',
          `Charge for ride ${ride} was declined by acquirer ${1 + random.below(9)}: ${random.pick(DECLINES)}`,
        ]
      : random.chance(0.5)
        ? [
            'info',
            `Performed ReceiptJob (Job ID: ${random.uuid()}) in ${(500 + random.skewed(900_000)) / 100}ms`,
          ]
        : [
            'info',
            `Charged rider ${userId} a fare of ${(350 + random.skewed(9000)) / 100} EUR for ride ${ride}`,
          ];
    const name = level.toUpperCase();
    const header = `${name[0]}, [${time.toISOString().slice(0, -1)}000 #1] ${name.padStart(5)} --`;
    return { text: `${header} : ${message}`, level, message, fields: {} };
  },
};

/** nginx, serving map tiles. */
const tiles: Service = {
  name: 'tiles',
  shipper: 'loki',
  pods: 3,
  weight: 8,
  print({ random, time }) {
    const caller = random.skewed(700);
    return accessLine(time, {
      client: `198.${18 + (caller % 2)}.${caller % 97}.${1 + (caller % 253)}`,
      method: 'GET',
      path: `/tiles/${10 + random.below(8)}/${8000 + random.skewed(900)}/${5000 + random.skewed(900)}.pbf`,
      status: random.chance(caller < 5 ? 0.3 : 0.01) ? 429 : random.pick([200, 200, 200, 204, 304]),
      bytes: random.skewed(180_000),
      userAgent: `Rider/${nth(RELEASES, caller)} MapLibre/11.5 (${caller % 3 ? 'Android 14' : 'iOS 17.6'})`,
    });
  },
};

/** Lines and questions of other shapes. They check a result, so never profile or tune with them. */
export const HELD_OUT_SET: DataSet = {
  services: [mesh, rides, tracker, matcher, fares, tiles],
  questions: {
    'Count of slow calls to one route': (turn) => {
      const [route, slow] = [`${nth(CLUSTERS, turn)}.${nth(VERBS, turn)}`, `duration:>${500 + turn}`];
      return {
        project: 'mesh',
        query: `route_name:${route} ${slow}`,
        logsQl: [`route_name:="${route}" ${slow}`],
      };
    },
    'Count in a range of numbers, without one value': (turn) => {
      const [least, release] = [600 + turn * 5, nth(RELEASES, turn)];
      return {
        project: 'rides',
        query: `eta_seconds:[${least} TO 1200] -app.release:${release}`,
        logsQl: [`eta_seconds:range[${least}, 1200] -app.release:="${release}"`],
      };
    },
    'Failed calls by upstream host and flag': (turn) => ({
      project: 'mesh',
      query: `response_code:(503 OR 504) duration:>${turn}`,
      logsQl: [`response_code:in(503, 504) duration:>${turn}`, `response_code:>=503 duration:>${turn}`],
      by: ['upstream_host', 'response_flags'],
    }),
    'p90 by a Chinese value of text lines': (turn) => ({
      project: 'matcher',
      query: `candidates:>${1 + turn}`,
      logsQl: [`candidates:>${1 + turn}`],
      by: ['district'],
      stat: 'p90(costMs)',
    }),
    'The largest lag by topic, over time': (turn) => ({
      project: 'tracker',
      query: `-partition:${turn}`,
      logsQl: [`-partition:=${turn}`],
      by: ['topic'],
      stat: 'max(lag)',
      stepSeconds: 300,
    }),
    'Users with errors, by two nested fields': (turn, { start }) => ({
      project: 'rides',
      from: start + turn * 1000,
      query: 'level:error',
      logsQl: ['level:=error'],
      by: ['app.os', 'app.release'],
      stat: 'distinct(rider)',
    }),
    'Bytes by client, in access logs': (turn) => ({
      project: 'tiles',
      query: `status:200 bytes:>${1000 + turn}`,
      logsQl: [`status:=200 bytes:>${1000 + turn}`],
      by: ['client'],
      stat: 'sum(bytes)',
    }),
    'Warnings and worse by pod, all projects, in the last third': (turn, { start, end }) => ({
      from: end - Math.ceil((end - start) / 3000 + turn) * 1000,
      query: 'level:>=warn',
      logsQl: ['level:in(warn, error)'],
      by: ['pod'],
    }),
    'Count of a part of a host name, all projects': (turn) => {
      const host = `kafka-${turn % 15}`;
      return { query: `${host}.broker`, logsQl: [`~"${host}[.]broker"`, `"${host}.broker"*`] };
    },
    'A phrase by pod': (turn) => {
      const phrase = `"acquirer ${1 + (turn % 9)}: ${nth(DECLINES, turn)}"`;
      return { project: 'fares', query: phrase, logsQl: [phrase, `~${phrase}`], by: ['pod'] };
    },
    'Count of a pattern for slow jobs': (turn) => {
      const pattern = `ReceiptJob .* in [${1 + (turn % 7)}-8][${turn % 5}-9][0-9]{2}[.]`;
      return {
        project: 'fares',
        query: `/${pattern}/`,
        logsQl: [`~"${pattern}"`, `ReceiptJob ~"${pattern}"`],
      };
    },
    'One pasted UUID, all projects': (turn, { lines }) => {
      const ride = rideOf(FIRST_ORDER + (((turn + 1) * 611_953) % Math.floor(lines / 5)));
      return { answer: 'lines', query: ride, logsQl: [`ride_id:="${ride}" OR "${ride}"`] };
    },
    // Our pages are in order of arrival, which is the order of time only under Fluent Bit.
    'The newest 100 of a part of a Chinese sentence': (turn) => {
      const term = `${nth(DISTRICTS, turn)}区附近暂无`;
      return { answer: 'lines', project: 'matcher', query: term, logsQl: [`~"${term}"`, `"${term}"*`] };
    },
    'The newest 100 errors before a moment': (turn, { start, end }) => ({
      answer: 'lines',
      project: 'mesh',
      to: end - Math.ceil((end - start) / 5000 + turn) * 1000,
      query: 'level:error',
      logsQl: ['level:=error'],
    }),
  },
};
