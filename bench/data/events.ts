import type { Random } from './random.js';

export interface LogEvent {
  level: 'debug' | 'info' | 'warn' | 'error';
  message: string;
  metadata: Record<string, string | number>;
}

/** About one line in 50,000 holds it. Each of its characters also occurs in common lines. */
const RARE_CHINESE_TERM = '对账异常';

const RESOURCES = 'orders users carts payments coupons products invoices addresses reviews shipments'.split(
  ' ',
);
const CITIES = '北京 上海 广州 深圳 杭州 成都 武汉 西安 南京 重庆 苏州 天津 长沙 郑州 青岛 厦门'.split(' ');
const GOODS =
  '无线耳机 保温杯 机械键盘 运动鞋 羽绒服 电饭煲 绿茶礼盒 儿童绘本 显示器 行李箱 洗衣液 台灯'.split(' ');
const SURNAMES = [...'王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗'];
const GIVEN_NAMES = [...'伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华文辉玲鹏飞婷宇浩凯欣怡'];
const OPERATIONS =
  '登录 下单 支付 退款 修改密码 绑定手机 领取优惠券 checkout update-profile export-invoice'.split(' ');
const CALLS = 'create update findById submit validate charge reserve notify render dispatch'.split(' ');
const LAYERS = ['Service', 'Controller', 'Repository', 'Client'];

const orderNumber = (random: Random) => `SO${random.digits(10, 10)}`;
const address = (random: Random) => `10.${random.below(4)}.${random.below(32)}.${random.below(255)}`;
const latency = (random: Random) => 2 + random.skewed(900);
const money = (random: Random) => (100 + random.skewed(300_000)) / 100;
const person = (random: Random) =>
  random.pick(SURNAMES) + random.pick(GIVEN_NAMES) + random.pick(GIVEN_NAMES);

function stackTrace(random: Random): string {
  const frames = Array.from({ length: 4 + random.below(9) }, () => {
    const [resource, layer] = [random.pick(RESOURCES), random.pick(LAYERS)];
    const place = `/app/dist/${resource}/${resource}.${layer.toLowerCase()}.js:${10 + random.below(300)}:${5 + random.below(40)}`;
    return `    at ${resource}${layer}.${random.pick(CALLS)} (${place})`;
  });
  return frames.join('\n');
}

type Kind = [
  weight: number,
  make: (random: Random, userId: string) => [LogEvent['level'], string, LogEvent['metadata']?],
];

/** What a shop's back end logs, with weights out of 100,000. */
// prettier-ignore
const KINDS: Kind[] = [
  [26_000, (r, userId) => ['info', `${r.pick(['GET', 'GET', 'GET', 'POST', 'PUT'])} /api/v1/${r.pick(RESOURCES)}/${r.skewed(900_000)} completed`, { userId, status: r.chance(0.96) ? 200 : r.pick([304, 400, 404]), durationMs: latency(r) }]],
  [13_000, (r) => ['debug', `SELECT * FROM ${r.pick(RESOURCES)} WHERE ${r.pick(['id', 'user_id', 'status'])} = ? LIMIT ${r.pick([1, 20, 100])}`, { rows: r.skewed(100), durationMs: latency(r) }]],
  [11_000, (r) => ['debug', `cache ${r.chance(0.8) ? 'hit' : 'miss'} for key ${r.pick(RESOURCES)}:${r.skewed(900_000)}`, { ttl: r.pick([60, 300, 3600]) }]],
  [9000, (r, userId) => ['info', `订单 ${orderNumber(r)} 已创建，商品：${r.pick(GOODS)}`, { userId, amount: money(r) }]],
  [6000, (r, userId) => ['info', `账户余额支付成功，金额 ${money(r)} 元`, { userId, channel: r.pick(['alipay', 'wechat', 'card']) }]],
  [6000, (r) => ['info', `包裹已从${r.pick(CITIES)}仓发往${r.pick(CITIES)}，收件人${person(r)}`, { carrier: r.pick(['SF', 'YTO', 'JD']) }]],
  [7000, (r) => ['info', `published ${r.pick(RESOURCES)}.${r.pick(['created', 'updated', 'deleted'])} to the event bus`, { partition: r.below(12), offset: r.below(5_000_000) }]],
  [6000, (r, userId) => ['info', `session refreshed for client ${address(r)}`, { userId, agent: r.pick(['iOS/17.4', 'Android/14', 'Chrome/122']) }]],
  [4000, (r) => ['debug', `库存核对完成：${r.pick(GOODS)} 剩余 ${r.skewed(5000)} 件`, { warehouse: r.pick(CITIES) }]],
  [3000, (r, userId) => ['info', '用户操作', { userId, operation: r.pick(OPERATIONS), status: r.chance(0.93) ? 'success' : 'failed', result: `${latency(r)}ms` }]],
  [3000, (r) => ['warn', `slow call to the ${r.pick(RESOURCES)} service, attempt ${1 + r.skewed(3)} of 3`, { durationMs: 1000 + r.skewed(8000) }]],
  [2500, (r, userId) => ['warn', `短信发送异常，${5 * (1 + r.below(6))} 秒后重试`, { userId, phone: `1${r.pick(['38', '59', '86'])}****${r.digits(4, 10)}` }]],
  [1500, (r) => ['warn', `rate limit reached for ${address(r)}`, { limit: r.pick([100, 600]) }]],
  [1000, (r, userId) => ['error', `支付回调验签失败，订单 ${orderNumber(r)}`, { userId, code: `PAY_${4000 + r.below(20)}` }]],
  [838, (r) => ['error', `TypeError: Cannot read properties of undefined (reading '${r.pick(['id', 'price', 'items'])}')`, { stack: stackTrace(r) }]],
  [160, (r) => ['error', `Error: connect ECONNREFUSED ${address(r)}:${r.pick([5432, 6379, 9092])}`, { stack: stackTrace(r) }]],
  [2, (r) => ['error', `发现${RARE_CHINESE_TERM}，订单 ${orderNumber(r)} 相差 ${money(r)} 元`]],
];

const TOTAL_WEIGHT = KINDS.reduce((total, [weight]) => total + weight, 0);

export function randomEvent(random: Random, userId: string): LogEvent {
  let ticket = random.below(TOTAL_WEIGHT);
  const [, make] = KINDS.find(([weight]) => (ticket -= weight) < 0) as Kind;
  const [level, message, metadata = {}] = make(random, userId);
  return { level, message, metadata };
}
