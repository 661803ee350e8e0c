import type { LogLevel } from '@bls/protocol';
import { accessLine, FIRST_ORDER, pairs, type Fields, type Service } from '../data/containers.js';
import { Random } from '../data/random.js';
import { nth, type DataSet } from './question.js';

const ROUTERS = ['hotels', 'rates', 'bookings', 'guests', 'reviews', 'loyalty', 'invoices', 'partners'];
const SUPPLIERS = ['hotelbeds', 'expedia', 'webbeds', 'amadeus', 'sabre', 'agoda', 'direct'];
const MARKETS = ['DE', 'GB', 'FR', 'US', 'CN', 'ES', 'IT', 'NL', 'JP', 'PL', 'BR', 'SE'];
const TABLES = ['reservations', 'room_nights', 'rate_plans', 'guest_profiles', 'folios'];
const ROOMS = ['豪华大床房', '标准双床房', '行政套房', '家庭房', '商务单人间', '海景房'];
const CHANNELS = ['携程', '美团', '飞猪', '同程', '去哪儿'];
const MAIL_HOSTS = ['gmail.com', 'outlook.com', 'qq.com', 'gmx.de', 'yahoo.co.jp', 'orange.fr'];

const referenceOf = (orderId: number) => `BK${new Random(orderId).digits(10, 36).toUpperCase()}`;
const hotelOf = (orderId: number) => 20_000 + new Random(orderId).skewed(6000);
const plainTime = (time: Date) => time.toISOString().slice(0, -1).replace('T', ' ');

/** Traefik's access log as JSON. */
const edge: Service = {
  name: 'edge',
  shipper: 'fluent-bit',
  pods: 5,
  weight: 21,
  print({ random, time, traceId, userId, orderId }) {
    const router = ROUTERS[random.skewed(ROUTERS.length)] ?? '';
    const failed = random.chance(router === 'rates' ? 0.05 : 0.006);
    const fields = {
      ClientHost: `${[46, 91, 178, 223][userId % 4]}.${userId % 199}.${userId % 233}.${1 + (userId % 211)}`,
      DownstreamContentSize: 90 + random.skewed(48_000),
      DownstreamStatus: failed ? random.pick([500, 502, 504]) : random.pick([200, 200, 200, 200, 302, 404]),
      Duration: 400_000 + random.skewed(failed ? 30e9 : 2e9),
      RequestHost: random.chance(0.85) ? 'api.stay.example' : 'partners.stay.example',
      RequestMethod: random.chance(0.75) ? 'GET' : random.pick(['POST', 'PATCH']),
      RequestPath: `/v3/${router}/${hotelOf(orderId)}${random.pick(['', '', '/details', '/calendar'])}`,
      RetryAttempts: failed ? random.below(3) : 0,
      RouterName: `production-${router}@kubernetes`,
      ServiceAddr: `10.42.${ROUTERS.indexOf(router)}.${40 + random.below(9)}:8000`,
      TraceId: traceId,
    };
    const text = JSON.stringify({ ...fields, level: 'info', msg: '', time: time.toISOString() });
    return { text, level: 'info', message: '', fields };
  },
};

const DOTNET_TRACE = [
  'Npgsql.PostgresException (0x80004005): 40P01: deadlock detected',
  'Npgsql.Internal.NpgsqlConnector.ReadMessageLong(Boolean async)',
  'Stay.Booking.ReservationStore.SaveAsync(Reservation reservation) in /src/ReservationStore.cs:line 118',
  'Stay.Booking.ConfirmHandler.Handle(Confirm command) in /src/ConfirmHandler.cs:line 54',
].join('\n   at ');

/** Serilog's compact JSON, whose message repeats the values of its fields. */
const booking: Service = {
  name: 'booking',
  shipper: 'otlp',
  pods: 11,
  weight: 20,
  print({ random, time, traceId, userId, orderId }) {
    const line = (level: LogLevel, message: string, own: Fields, header = {}) => {
      const guest = { Id: userId, Market: MARKETS[new Random(userId).skewed(MARKETS.length)] ?? '' };
      const flat = { ...own, SourceContext: 'Stay.Booking.ConfirmHandler', TraceId: traceId };
      const text = JSON.stringify({
        '@t': time.toISOString(),
        '@m': message,
        ...header,
        ...flat,
        Guest: guest,
      });
      return {
        text,
        level,
        message,
        fields: { ...flat, 'Guest.Id': guest.Id, 'Guest.Market': guest.Market },
      };
    };
    const [Reference, HotelId] = [referenceOf(orderId), hotelOf(orderId)];
    if (random.chance(0.01))
      return line(
        'error',
        `Could not confirm "${Reference}"`,
        { Reference, HotelId },
        { '@l': 'Error', '@x': DOTNET_TRACE },
      );
    if (random.chance(0.04))
      return line(
        'warn',
        `The price of hotel ${HotelId} changed at checkout`,
        { HotelId },
        { '@l': 'Warning' },
      );
    if (random.chance(0.45)) {
      const Elapsed = (300 + random.skewed(400_000)) / 100;
      return line('info', `Held a room for "${Reference}" in ${Elapsed} ms`, { Reference, HotelId, Elapsed });
    }
    const [Nights, Total] = [1 + random.skewed(14), (4900 + random.skewed(320_000)) / 100];
    return line('info', `Confirmed "${Reference}" for ${Nights} nights`, {
      Reference,
      HotelId,
      Nights,
      Total,
    });
  },
};

/** Go's slog with its text handler. */
const rates: Service = {
  name: 'rates',
  shipper: 'loki',
  pods: 12,
  weight: 19,
  print({ random, time, traceId, orderId }) {
    const supplier = SUPPLIERS[random.skewed(SUPPLIERS.length)] ?? '';
    const line = (level: LogLevel, message: string, own: Fields) => {
      const fields = { supplier, hotel: hotelOf(orderId), ...own, trace: traceId };
      const header = { time: time.toISOString(), level: level.toUpperCase(), msg: message };
      return { text: pairs({ ...header, ...fields }), level, message, fields };
    };
    if (random.chance(supplier === 'webbeds' ? 0.09 : 0.01)) {
      const cause = random.pick(['context deadline exceeded', 'unexpected EOF', 'connection reset by peer']);
      return line('error', 'supplier call failed', {
        attempt: 1 + random.skewed(4),
        err: `Post "https://api.${supplier}.example/availability": ${cause}`,
      });
    }
    if (random.chance(0.35)) return line('debug', 'served from cache', { age_s: random.below(900) });
    return line('info', 'rates fetched', { offers: random.skewed(140), wait_ms: 35 + random.skewed(5000) });
  },
};

const DUBBO_TRACE = `
org.apache.dubbo.rpc.RpcException: Failed to invoke the method pushStock, no provider available
\tat org.apache.dubbo.rpc.cluster.support.AbstractClusterInvoker.checkInvokers(AbstractClusterInvoker.java:397)
\tat org.apache.dubbo.rpc.cluster.support.FailoverClusterInvoker.doInvoke(FailoverClusterInvoker.java:60)
\tat cn.stay.channel.StockPusher.push(StockPusher.java:91)
\tat java.base/java.lang.Thread.run(Thread.java:840)`;

/** Log4j 2, in Chinese, with `key=value` and stack traces. */
const channels: Service = {
  name: 'channels',
  shipper: 'fluent-bit',
  pods: 6,
  weight: 15,
  print({ random, time, orderId }) {
    const [channel, room] = [CHANNELS[random.skewed(CHANNELS.length)] ?? '', random.pick(ROOMS)];
    const line = (level: LogLevel, words: string, more: Fields, trace = '') => {
      const [thread, logger] = [`DubboServerHandler-${1 + random.below(32)}`, 'cn.stay.channel.StockPusher'];
      const own = { hotelId: hotelOf(orderId), channel, ...more };
      const message = `${words} ${pairs(own)}${trace}`;
      const text = `${plainTime(time)} ${level.toUpperCase().padEnd(5)} [${thread}] ${logger} - ${message}`;
      return { text, level, message, fields: { thread, logger, ...own } };
    };
    if (random.chance(0.009)) return line('error', `向${channel}推送房态失败`, {}, DUBBO_TRACE);
    if (random.chance(0.04)) return line('warn', `${room}已超售${1 + random.skewed(5)}间，请尽快关房`, {});
    if (random.chance(0.3)) return line('info', `收到${channel}的新预订${referenceOf(orderId)}`, { room });
    return line('info', `${room}房态已同步`, { days: 1 + random.skewed(90), rt: 6 + random.skewed(2400) });
  },
};

/** Rust's `tracing`: a sentence with values in it, and then fields. */
const mailer: Service = {
  name: 'mailer',
  shipper: 'otlp',
  pods: 3,
  weight: 8,
  print({ random, time, orderId }) {
    const host = MAIL_HOSTS[random.skewed(MAIL_HOSTS.length)] ?? '';
    const reply = random.pick([
      '421 4.7.0 try again later',
      '450 4.2.1 mailbox busy',
      '452 4.2.2 over quota',
    ]);
    const [level, words]: [LogLevel, string] = random.chance(0.07)
      ? ['warn', `delivery deferred, mx${1 + random.below(6)}.${host} said ${reply}`]
      : ['info', `handed message ${random.uuid()} to ${host}`];
    const own = { booking: referenceOf(orderId), queued: random.skewed(3000) };
    const [logger, message] = ['mailer::smtp', `${words} ${pairs(own)}`];
    const text = `${time.toISOString().slice(0, -1)}000Z ${level.toUpperCase().padStart(5)} ${logger}: ${message}`;
    return { text, level, message, fields: { logger, ...own } };
  },
};

/** PostgreSQL, with its log of slow statements. */
const postgres: Service = {
  name: 'postgres',
  shipper: 'loki',
  pods: 2,
  weight: 6,
  print({ random, time, orderId }) {
    const [table, where] = [random.pick(TABLES), `WHERE hotel_id = ${hotelOf(orderId)}`];
    const statement = random.chance(0.7)
      ? `SELECT * FROM ${table} ${where} ORDER BY updated_at DESC LIMIT ${random.pick([20, 50, 500])}`
      : `UPDATE ${table} SET version = version + 1 ${where}`;
    const [level, name, message]: [LogLevel, string, string] = random.chance(0.03)
      ? ['error', 'ERROR', `could not obtain lock on row in relation "${table}"`]
      : ['info', 'LOG', `duration: ${(100_000 + random.skewed(9e6)) / 1000} ms  statement: ${statement}`];
    const text = `${plainTime(time)} UTC [${3000 + random.below(180)}] ${name}:  ${message}`;
    return { text, level, message, fields: {} };
  },
};

/** Apache, in front of the web site. */
const site: Service = {
  name: 'site',
  shipper: 'fluent-bit',
  pods: 4,
  weight: 11,
  print({ random, time, userId, orderId }) {
    const isCrawler = random.chance(0.15);
    const page = random.pick(['hotel', 'hotel', 'photos', 'reviews']);
    return accessLine(time, {
      client: isCrawler
        ? `47.128.${random.below(4)}.${1 + random.skewed(120)}`
        : `${[62, 88, 151][userId % 3]}.${userId % 227}.${userId % 193}.${1 + (userId % 229)}`,
      method: 'GET',
      path: `/${nth(MARKETS, userId).toLowerCase()}/${page}/${hotelOf(orderId)}.html`,
      status: random.chance(isCrawler ? 0.25 : 0.01) ? 403 : random.chance(0.008) ? 503 : 200,
      bytes: 2400 + random.skewed(210_000),
      userAgent: isCrawler
        ? 'Mozilla/5.0 (compatible; PriceSpider/3.2; +https://spider.example/about)'
        : `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.${userId % 7} Safari/605.1.15`,
    });
  },
};

/** Lines and questions of other shapes. They check a result, so never profile or tune with them. */
export const HELD_OUT_SET: DataSet = {
  services: [edge, booking, rates, channels, mailer, postgres, site],
  questions: {
    'Count of failed writes under a path': (turn) => {
      const prefix = `/v3/${nth(ROUTERS, turn)}/`;
      const failed = `DownstreamStatus:>=${500 - turn}`;
      return {
        project: 'edge',
        query: `RequestPath:${prefix}* ${failed} -RequestMethod:GET`,
        logsQl: [`RequestPath:="${prefix}"* ${failed} -RequestMethod:=GET`],
      };
    },
    'p99 by router, in the last quarter': (turn, { start, end }) => ({
      project: 'edge',
      from: end - Math.ceil((end - start) / 4000 + turn) * 1000,
      by: ['RouterName'],
      stat: 'p99(Duration)',
    }),
    'Errors by supplier, over time': (turn, { start }) => ({
      project: 'rates',
      from: start + turn * 1000,
      query: 'level:error',
      logsQl: ['level:=error'],
      by: ['supplier'],
      stepSeconds: 120,
    }),
    'A sum by a nested field': (turn) => ({
      project: 'booking',
      query: `Nights:>=${1 + (turn % 4)} Total:>${50 + turn}`,
      logsQl: [`Nights:>=${1 + (turn % 4)} Total:>${50 + turn}`],
      by: ['Guest.Market'],
      stat: 'sum(Total)',
    }),
    'How many hotels one supplier is slow for': (turn) => {
      const [supplier, slow] = [nth(SUPPLIERS, turn), `wait_ms:>${2000 + turn * 10}`];
      return {
        project: 'rates',
        query: `supplier:${supplier} ${slow}`,
        logsQl: [`supplier:="${supplier}" ${slow}`],
        stat: 'distinct(hotel)',
      };
    },
    'An average by pod and a Chinese value': (turn) => ({
      project: 'channels',
      query: `days:>${turn}`,
      logsQl: [`days:>${turn}`],
      by: ['pod', 'channel'],
      stat: 'avg(rt)',
    }),
    'Refused clients in a range of addresses': (turn) => {
      const range = `47.128.${turn % 4}.0/${24 + (Math.floor(turn / 4) % 3)}`;
      return {
        project: 'site',
        query: `status:403 client:${range}`,
        logsQl: [`status:=403 client:ipv4_range("${range}")`],
        by: ['client'],
      };
    },
    'Histogram by level of one project, without a phrase': (turn, { start, end }) => ({
      answer: 'histogram',
      project: 'rates',
      from: start,
      to: end - turn * 1000,
      query: '-"served from cache"',
      logsQl: ['-"served from cache"', '-_msg:="served from cache"'],
    }),
    'Either of two phrases by pod, all projects': (turn, { start }) => ({
      from: start + turn * 1000,
      query: '"deadline exceeded" OR "could not obtain lock"',
      logsQl: ['err:"deadline exceeded" OR "could not obtain lock"'],
      by: ['pod'],
    }),
    'Count of a part of a Chinese sentence': (turn) => {
      const term = `${nth(ROOMS, turn)}已超售${1 + (Math.floor(turn / ROOMS.length) % 5)}`;
      return { project: 'channels', query: term, logsQl: [`~"${term}"`, `"${term}"*`] };
    },
    'Count of a pattern for slow statements': (turn) => {
      const table = nth(TABLES, turn);
      const pattern = `duration: [${1 + (turn % 6)}-9][0-9]{3}[.][0-9]+ ms .*(FROM|UPDATE) ${table}`;
      return {
        project: 'postgres',
        query: `/${pattern}/`,
        logsQl: [`~"${pattern}"`, `${table} ~"${pattern}"`],
      };
    },
    'One pasted reference, all projects': (turn, { lines }) => {
      const reference = referenceOf(FIRST_ORDER + (((turn + 1) * 350_377) % Math.floor(lines / 5)));
      return {
        answer: 'lines',
        query: reference,
        logsQl: [`~"${reference}"`, `${reference} OR (container:=channels ~"${reference}")`],
      };
    },
    // Our pages are in order of arrival, which is the order of time only under Fluent Bit.
    'The newest 100 with the name of an exception': (turn, { end }) => ({
      answer: 'lines',
      project: 'channels',
      to: end - turn * 1000,
      query: 'RpcException',
      logsQl: ['RpcException'],
    }),
    'The newest 100 slow calls to one address': (turn) => {
      const [address, slow] = [`10.42.${turn % 3}.${40 + (turn % 9)}:8000`, `Duration:>${5e8 + turn}`];
      return {
        answer: 'lines',
        project: 'edge',
        query: `ServiceAddr:"${address}" ${slow}`,
        logsQl: [`ServiceAddr:="${address}" ${slow}`],
      };
    },
  },
};
