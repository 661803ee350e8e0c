import type { LogLevel } from '@bls/protocol';
import { accessLine, pairs, type Fields, type Printed, type Service } from '../data/containers.js';
import type { Random } from '../data/random.js';

const RESOURCES = ['cart', 'orders', 'products', 'users', 'coupons', 'reviews', 'addresses', 'shipping'];
const ACTIONS = ['', '/search', '/summary', '/validate', '/items'];
export const PATHS = ACTIONS.flatMap((action) => RESOURCES.map((resource) => `/api/${resource}${action}`));
export const CITIES = '北京 上海 广州 深圳 杭州 成都 武汉 南京 西安 重庆 苏州 天津 长沙 郑州 青岛 厦门'.split(
  ' ',
);
export const SHORTAGES = ['库存不足', '对账异常', '运力紧张'];
const USER_AGENTS = [
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148',
  'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0',
  'okhttp/4.12.0',
  'kube-probe/1.31',
];

const pathOf = (random: Random) => PATHS[random.skewed(PATHS.length)] ?? '';
const methodOf = (random: Random) =>
  random.chance(0.7) ? 'GET' : random.pick(['POST', 'POST', 'PUT', 'DELETE']);
const databaseOf = (random: Random) => `10.0.3.${10 + random.below(40)}:5432`;

function statusOf(random: Random): number {
  if (random.chance(0.015)) return random.pick([500, 502, 503, 504]);
  return random.chance(0.06)
    ? random.pick([400, 401, 404, 404, 429])
    : random.pick([200, 200, 200, 201, 304]);
}

/** Node with pino. */
const checkout: Service = {
  name: 'checkout',
  shipper: 'fluent-bit',
  pods: 8,
  weight: 26,
  print({ random, time, pod, traceId, userId, orderId }) {
    const line = (level: 'info' | 'warn' | 'error', message: string, own: Fields): Printed => {
      const fields = { pid: 1, hostname: pod.name, traceId, ...own };
      const number = { info: 30, warn: 40, error: 50 }[level];
      const text = JSON.stringify({ level: number, time: time.getTime(), ...fields, msg: message });
      return { text, level, message, fields };
    };
    if (random.chance(0.004)) {
      const message = `connect ECONNREFUSED ${databaseOf(random)}`;
      const frames = ['TCPConnectWrap.afterConnect (node:net:1611:16)', 'Pool.query (/app/dist/db.js:88:11)'];
      return line('error', message, { stack: [`Error: ${message}`, ...frames].join('\n    at ') });
    }
    if (random.chance(0.2))
      return line('info', `order ${orderId} created`, { userId, items: 1 + random.skewed(12) });
    const status = statusOf(random);
    return line(status >= 500 ? 'error' : status >= 400 ? 'warn' : 'info', 'request completed', {
      method: methodOf(random),
      path: pathOf(random),
      status,
      durationMs: 2 + random.skewed(2500),
      userId,
    });
  },
};

const JAVA_FRAMES = [
  'com.example.payments.GatewayClient.charge(GatewayClient.java:142)',
  'com.example.payments.PaymentService.authorize(PaymentService.java:87)',
  'com.example.payments.PaymentController.create(PaymentController.java:51)',
  'java.base/java.lang.reflect.Method.invoke(Method.java:580)',
  'org.springframework.web.servlet.DispatcherServlet.doDispatch(DispatcherServlet.java:1089)',
  'org.springframework.web.servlet.FrameworkServlet.service(FrameworkServlet.java:885)',
  'org.apache.catalina.core.ApplicationFilterChain.doFilter(ApplicationFilterChain.java:140)',
  'org.apache.tomcat.util.threads.ThreadPoolExecutor.runWorker(ThreadPoolExecutor.java:1190)',
  'java.base/java.lang.Thread.run(Thread.java:1583)',
];

/** Spring Boot: text with `key=value`, and stack traces. */
export const payments: Service = {
  name: 'payments',
  shipper: 'fluent-bit',
  pods: 8,
  weight: 20,
  print({ random, time, traceId, userId, orderId }) {
    const line = (level: LogLevel, logger: string, words: string, own: Fields, trace = ''): Printed => {
      const thread = `nio-8080-exec-${1 + random.below(10)}`;
      const header = `${time.toISOString()} ${level.toUpperCase().padStart(5)} 1 --- [${thread}] ${logger.padEnd(40)}`;
      const message = `${words} ${pairs({ ...own, traceId })}${trace}`;
      return { text: `${header} : ${message}`, level, message, fields: { thread, logger, ...own, traceId } };
    };
    const provider = random.pick(['stripe', 'stripe', 'adyen', 'paypal', 'alipay', 'wechat']);
    if (random.chance(0.005)) {
      const exception = `java.net.SocketTimeoutException: Read timed out after ${1000 + random.below(9000)} ms`;
      const trace = ['', [exception, ...JAVA_FRAMES].join('\n\tat ')].join('\n');
      return line('error', 'c.e.payments.GatewayClient', 'Charge failed', { orderId, provider }, trace);
    }
    if (random.chance(0.03)) {
      const words = `Retrying charge, attempt ${1 + random.below(5)} of 5, gateway timed out after ${100 + random.below(900)} ms`;
      return line('warn', 'c.e.payments.RetryPolicy', words, { orderId, provider });
    }
    if (random.chance(0.002))
      return line('debug', 'c.e.payments.TokenStore', 'Renewed', {
        provider,
        access_token: random.digits(40, 36),
      });
    if (random.chance(0.25))
      return line('debug', 'c.e.payments.RiskScorer', 'Scored customer', {
        userId,
        score: random.skewed(100),
      });
    return line('info', 'c.e.payments.PaymentService', 'Payment authorized', {
      orderId,
      provider,
      amount: 100 + random.skewed(90_000),
      currency: random.pick(['EUR', 'EUR', 'USD', 'GBP', 'CNY']),
    });
  },
};

/** Go with logfmt. */
const inventory: Service = {
  name: 'inventory',
  shipper: 'loki',
  pods: 8,
  weight: 18,
  print({ random, time, traceId }) {
    const line = (level: LogLevel, caller: string, message: string, own: Fields): Printed => {
      const fields = { caller, ...own, trace_id: traceId };
      return {
        text: pairs({ ts: time.toISOString(), level, msg: message, ...fields }),
        level,
        message,
        fields,
      };
    };
    const stock = { sku: `SKU-${10_000 + random.skewed(40_000)}`, warehouse: `wh-${random.below(300)}` };
    if (random.chance(0.006))
      return line('error', 'store.go:212', `dial tcp ${databaseOf(random)}: connection refused`, stock);
    if (random.chance(0.3))
      return line('debug', 'cache.go:64', random.chance(0.8) ? 'cache hit' : 'cache miss', stock);
    const measures = { quantity: 1 + random.skewed(20), latency_ms: (5 + random.skewed(4000)) / 10 };
    return line('info', 'reserve.go:118', 'stock reserved', { ...stock, ...measures });
  },
};

/** nginx. */
const gateway: Service = {
  name: 'gateway',
  shipper: 'fluent-bit',
  pods: 4,
  weight: 16,
  print: ({ random, time, userId }) =>
    accessLine(time, {
      client: `${[31, 84, 112, 203][userId % 4]}.${userId % 251}.${userId % 241}.${1 + (userId % 239)}`,
      method: methodOf(random),
      path: random.chance(0.3) ? `/api/products/${1000 + random.skewed(40_000)}` : pathOf(random),
      status: statusOf(random),
      bytes: 120 + random.skewed(60_000),
      userAgent: USER_AGENTS[userId % USER_AGENTS.length] ?? '',
    }),
};

const PYTHON_TRACE = `
Traceback (most recent call last):
  File "/app/delivery/worker.py", line 73, in dispatch
    waybill = carrier.create(order)
  File "/app/delivery/carrier.py", line 41, in create
    raise CarrierError(answer.text)
delivery.carrier.CarrierError: 承运商接口超时`;

/** Python's `logging`, in Chinese. */
const delivery: Service = {
  name: 'delivery',
  shipper: 'otlp',
  pods: 6,
  weight: 12,
  print({ random, time, userId, orderId }) {
    const line = (level: LogLevel, message: string): Printed => {
      const stamp = time.toISOString().slice(0, -1).replace('T', ' ').replace('.', ',');
      const name = level === 'warn' ? 'WARNING' : level.toUpperCase();
      const fields = { logger: 'delivery.worker' };
      return { text: `${stamp} ${name} ${fields.logger}: ${message}`, level, message, fields };
    };
    const city = random.pick(CITIES);
    if (random.chance(0.005)) return line('error', `订单 ${orderId} 创建运单失败${PYTHON_TRACE}`);
    if (random.chance(0.02))
      return line('warn', `${city}仓${random.pick(SHORTAGES)}，订单 ${orderId} 转入人工处理`);
    if (random.chance(0.4))
      return line('info', `已向用户 ${userId} 发送取件通知，耗时 ${3 + random.skewed(900)}ms`);
    return line('info', `订单 ${orderId} 已从${city}仓发出，运单号 SF${random.digits(12, 10)}`);
  },
};

/** Go with zap: JSON with nested objects. */
const search: Service = {
  name: 'search',
  shipper: 'otlp',
  pods: 4,
  weight: 8,
  print({ random, time, traceId }) {
    const words = [
      random.pick(['red', 'wireless', 'kids', 'steel', '新款']),
      random.pick(['shoes', 'kettle', 'lamp', '耳机']),
    ];
    const [terms, hits, tookMs] = [words.join(' '), random.skewed(5000), 1 + random.skewed(800)];
    const [level, message] =
      tookMs > 750 ? (['warn', 'slow query'] as const) : (['info', 'query served'] as const);
    const flat = { caller: 'search/handler.go:97', trace_id: traceId, spanId: random.digits(16, 16) };
    return {
      text: JSON.stringify({
        level,
        ts: time.toISOString(),
        msg: message,
        ...flat,
        search: { terms, hits, tookMs },
      }),
      level,
      message,
      fields: { ...flat, 'search.terms': terms, 'search.hits': hits, 'search.tookMs': tookMs },
    };
  },
};

export const MAIN_SERVICES = [checkout, payments, inventory, gateway, delivery, search];
