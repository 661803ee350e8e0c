import type { LogLevel } from '@bls/protocol';
import {
  accessLine,
  FIRST_ORDER,
  pairs,
  type Fields,
  type Printed,
  type Service,
} from '../data/containers.js';
import { nth, type DataSet } from './question.js';

const QUEUES = ['mail', 'billing', 'exports', 'webhooks', 'thumbnails', 'reindex', 'cleanup'];
const TABLES = ['guests', 'rooms', 'rates', 'invoices', 'stays', 'loyalty_points', 'audit_trail'];
const REASONS = ['余额不足', '证件已过期', '风控拦截', '短信验证码错误', '超过单日限额'];
const BANKS = ['工商银行', '建设银行', '招商银行', '农业银行', '交通银行', '浦发银行', '中信银行'];

/** Elastic's JSON layout, with long lines and keys that only some lines have. */
const booking: Service = {
  name: 'booking',
  shipper: 'loki',
  pods: 12,
  weight: 24,
  print({ random, time, traceId, userId, orderId }) {
    const failed = random.chance(0.03);
    const level = failed ? 'error' : 'info';
    const message = `Reservation R${orderId} ${failed ? 'was rejected by the channel manager' : random.pick(['confirmed', 'amended', 'priced'])}`;
    const guest = { id: `g-${userId}`, tier: random.pick(['none', 'none', 'silver', 'gold']) };
    const stay = {
      hotel: `H${random.skewed(2000)}`,
      nights: 1 + random.skewed(14),
      total: random.skewed(400_000) / 100,
    };
    const flat = {
      requestId: random.uuid(),
      trace: traceId,
      ...(random.chance(0.1) && { [`experiment_${random.skewed(60)}`]: random.pick(['a', 'b']) }),
    };
    const dotted = (name: string, fields: Fields) =>
      Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${name}.${key}`, value]));
    return {
      text: JSON.stringify({
        '@timestamp': time.toISOString(),
        'log.level': level,
        message,
        guest,
        stay,
        ...flat,
      }),
      level,
      message,
      fields: { ...dotted('guest', guest), ...dotted('stay', stay), ...flat },
    };
  },
};

const DOTNET_TRACE = `
System.InvalidOperationException: The connection pool has been exhausted
   at Npgsql.PoolingDataSource.RentAsync(NpgsqlConnection conn)
   at Hotel.Ledger.Repository.SaveAsync(Entry entry) in /src/Ledger/Repository.cs:line 58
   at Hotel.Ledger.Poster.PostAsync(Batch batch) in /src/Ledger/Poster.cs:line 112`;

/** .NET text with SQL and stack traces. */
const ledger: Service = {
  name: 'ledger',
  shipper: 'otlp',
  pods: 3,
  weight: 18,
  print({ random, time, userId, orderId }) {
    const line = (level: LogLevel, words: string, fields: Fields, trace = ''): Printed => {
      const message = `${words} ${pairs(fields)}${trace}`;
      return { text: `[${time.toISOString()}] [${level.toUpperCase()}] ${message}`, level, message, fields };
    };
    if (random.chance(0.01))
      return line('error', `Could not post R${orderId}`, { shard: random.below(16) }, DOTNET_TRACE);
    const table = random.pick(TABLES);
    const statement = random.chance(0.7)
      ? `SELECT * FROM ${table} WHERE owner IN (${userId})`
      : `DELETE FROM ${table} WHERE id IN (${random.below(1e7)})`;
    return line('info', `Executed ${statement}`, {
      table,
      rows: random.skewed(500),
      elapsed: random.skewed(30_000) / 10,
    });
  },
};

/** Go's `slog` in text form. */
const worker: Service = {
  name: 'worker',
  shipper: 'fluent-bit',
  pods: 20,
  weight: 28,
  print({ random, time, traceId }) {
    const retried = random.chance(0.04);
    const [level, message] = retried
      ? (['warn', 'job will be retried'] as const)
      : (['info', random.pick(['job started', 'job done'])] as const);
    const fields = {
      queue: random.pick(QUEUES),
      job: random.digits(24, 16),
      tenant: `t${random.skewed(5000)}`,
      waited: random.skewed(60_000),
      trace: traceId,
      ...(retried && { cause: random.pick(['deadline exceeded', 'rate limited', 'broken pipe']) }),
    };
    return {
      text: pairs({ time: time.toISOString(), level: level.toUpperCase(), msg: message, ...fields }),
      level,
      message,
      fields,
    };
  },
};

/** Apache, serving files. */
const media: Service = {
  name: 'media',
  shipper: 'otlp',
  pods: 2,
  weight: 14,
  print: ({ random, time }) =>
    accessLine(time, {
      client: `172.${16 + random.below(4)}.${random.below(256)}.${random.below(256)}`,
      method: random.chance(0.95) ? 'GET' : 'HEAD',
      path: `/hotels/${random.skewed(2000)}/${random.digits(8, 16)}.${random.pick(['jpg', 'webp', 'avif'])}`,
      status: random.chance(0.05) ? 404 : random.pick([200, 200, 206, 304]),
      bytes: random.skewed(3_000_000),
      userAgent: random.pick(['Amazon CloudFront', 'HotelApp/7.3.1 (Android 15)', 'curl/8.11.0']),
    }),
};

/** Logstash's JSON layout, in Chinese. */
const wallet: Service = {
  name: 'wallet',
  shipper: 'fluent-bit',
  pods: 5,
  weight: 16,
  print({ random, time, traceId, userId, orderId }) {
    const bank = random.pick(BANKS);
    const refused = random.chance(0.05);
    const level = refused ? 'warn' : 'info';
    const message = `会员${userId}通过${bank}支付R${orderId}${refused ? `失败：${random.pick(REASONS)}` : '成功'}`;
    const fields = {
      logger_name: 'cn.example.wallet.PayService',
      渠道: bank,
      金额: random.skewed(500_000),
      trace: traceId,
    };
    return {
      text: JSON.stringify({
        '@timestamp': time.toISOString(),
        level: level.toUpperCase(),
        message,
        ...fields,
      }),
      level,
      message,
      fields,
    };
  },
};

/** Lines and questions of other shapes. They check a result, so never profile or tune with them. */
export const HELD_OUT_SET: DataSet = {
  services: [booking, ledger, worker, media, wallet],
  questions: {
    'Count of one value of many': (turn) => ({
      project: 'worker',
      query: `tenant:t${turn}`,
      logsQl: [`tenant:=t${turn}`],
    }),
    'A sum by two nested fields': (turn) => ({
      project: 'booking',
      query: `stay.total:>${turn}`,
      logsQl: [`stay.total:>${turn}`],
      by: ['guest.tier', 'stay.nights'],
      stat: 'sum(stay.total)',
    }),
    'Distinct values by a field, with an OR': (turn) => ({
      project: 'worker',
      query: `waited:>${40_000 + turn} OR level:warn`,
      logsQl: [`waited:>${40_000 + turn} OR level:=warn`],
      by: ['queue'],
      stat: 'distinct(tenant)',
    }),
    'p99 by a field of text lines': (turn) => ({
      project: 'ledger',
      query: `rows:>${turn}`,
      logsQl: [`rows:>${turn}`],
      by: ['table'],
      stat: 'p99(elapsed)',
    }),
    'A maximum over time': (turn) => ({
      project: 'worker',
      query: `queue:${nth(QUEUES, turn)} waited:>${turn}`,
      logsQl: [`queue:=${nth(QUEUES, turn)} waited:>${turn}`],
      stat: 'max(waited)',
      stepSeconds: 120,
    }),
    'A prefix of a path, by status': (turn) => ({
      project: 'media',
      query: `path:/hotels/${turn + 1}*`,
      logsQl: [`path:="/hotels/${turn + 1}"*`],
      by: ['status'],
    }),
    'A rare key, by its value': (turn) => ({
      query: `experiment_${turn}:*`,
      logsQl: [`experiment_${turn}:*`],
      by: [`experiment_${turn}`],
    }),
    'Warnings and errors by container, in the last quarter': (turn, { start, end }) => ({
      from: end - Math.ceil((end - start) / 4000 + turn) * 1000,
      query: 'level:(warn OR error)',
      logsQl: ['level:in(warn, error)'],
      by: ['container'],
    }),
    'Count of a phrase, without a term': (turn) => ({
      query: `"FROM ${nth(TABLES, turn)}" -DELETE rows:>${turn}`,
      logsQl: [`"FROM ${nth(TABLES, turn)}" -DELETE rows:>${turn}`],
    }),
    'Count of a pattern in a field': (turn) => {
      const pattern = `^172[.]1[67][.]${turn + 1}[0-9]?[.]`;
      return { project: 'media', query: `client:/${pattern}/`, logsQl: [`client:~"${pattern}"`] };
    },
    'One reservation, all projects': (turn, { lines }) => {
      const id = `R${FIRST_ORDER + (((turn + 1) * 15_485_863) % Math.floor(lines / 5))}`;
      return { answer: 'lines', query: id, logsQl: [`~"${id}"`] };
    },
    'The newest 100 of a Chinese term': (turn) => ({
      answer: 'lines',
      project: 'wallet',
      query: `${nth(REASONS, turn)} 渠道:${nth(BANKS, turn)}`,
      logsQl: [`~"${nth(REASONS, turn)}" "渠道":="${nth(BANKS, turn)}"`],
    }),
    'The newest 100 before the middle': (turn, { start, end }) => ({
      answer: 'lines',
      project: 'wallet',
      to: (start + end) / 2 + turn * 100,
    }),
    'Histogram of a filter': (turn, { start, end }) => ({
      answer: 'histogram',
      project: 'booking',
      from: start,
      to: end,
      query: `stay.total:>${100 + turn}`,
      logsQl: [`stay.total:>${100 + turn}`],
    }),
  },
};
