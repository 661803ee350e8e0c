import type { Random } from '../data/random.js';

/** Lines that parsers disagree about. */
export const ODD_LINES = [
  '{"status":200,"took":"1.5s","size":19.90,"user":{"id":7,"first name":"Ann"},"tags":["a",{"b":1}],"pod":"own"}',
  '{"status":"503","took":"250ms","size":1e3,"path":"/a\\"b\\u00e9","gone":null,"empty":"","9 lives":true}',
  ' { "status" : 404 , "status" : 500 , "user" : { } , "trace":"own" }',
  '{"status":"many","took":"soon","size":-3,"user":{"id":8',
  'status=200 took=2m3s size=12 path="/a b" bare =x a=b=c quoted="x\\ty" pod=own',
  'status=500 note=1 note=2 took=15 size= path=/q?x=1 open="never closed',
  'GET /cart 200 Done in 12ms',
  'get /CART 502 ошибка 超时',
  '[1,2]',
];

const SELECTORS = [
  '{app="odd"}',
  '{app="odd", pod!="odd-0"}',
  '{pod=~"odd-[01]"}',
  '{app=~"od.|none", zone=""}',
  '{app=~".+", app!~"check.*|pay.*|gate.*|deli.*|inv.*|sea.*"}',
  '{service_name="odd"}',
];
const LINE_FILTERS = [
  '|= "status"',
  '!= "took"',
  '|= "cart"',
  '|~ "(?i)cart"',
  '!~ `\\d{3} D`',
  '|= "200" or "超时"',
  '!= "size" or "GET"',
  '|= ``',
  '|= "\\"b"',
];
const PARSERS = [
  '| json',
  '| json',
  '| json',
  '| logfmt',
  '| logfmt',
  '| logfmt status, size, took',
  '| logfmt status, where="path"',
  '| json status, size, took, id="user.id"',
  '| json status, user, first="tags[0]", name=`user["first name"]`',
  '| pattern `<verb> <path> <status> <_>`',
  '| pattern `GET <path> <size> Done in <took>`',
  '| regexp `(?P<status>\\d{3})(?P<path>.)`',
];
const LABEL_FILTERS = [
  '| status="200"',
  '| status!="200"',
  '| status=~"5.."',
  '| path!~".*cart"',
  '| status>=404',
  '| status==200',
  '| size<13',
  '| took>1s',
  '| took<=250ms',
  '| __error__=""',
  '| __error__!=""',
  '| trace="t1"',
  '| pod_extracted="own"',
  '| user_id=7',
  '| status=200 or status=500 and size>0',
  '| (status>200 or size>15), pod!="odd-1"',
];
const FORMATS = [
  '| line_format "{{.status}} on {{ .pod }}{{.none}}"',
  '| line_format `<{{__line__}}>` |= "<{"',
  '| label_format code=user_id',
  '| label_format path="{{.status}}-{{.pod}}", was="{{.path}}"',
  '| drop pod, size',
  '| drop __error__',
  '| drop status="200"',
  '| keep pod, status, size, took',
];
const GROUPINGS = ['', 'by (pod)', 'by (status)', 'by (pod, status)', 'by (trace)', 'by (path)'];
const RANGES = ['1s', '2s', '5s', '7s', '30s', '1m', '1500ms', '1h'];

export function randomLogQuery(random: Random): string {
  const maybe = (chance: number, choices: string[]) =>
    random.chance(chance) ? ` ${random.pick(choices)}` : '';
  return (
    random.pick(SELECTORS) +
    maybe(0.4, LINE_FILTERS) +
    maybe(0.8, PARSERS) +
    maybe(0.5, LABEL_FILTERS) +
    maybe(0.3, FORMATS) +
    maybe(0.15, LABEL_FILTERS)
  );
}

export function randomMetricQuery(random: Random): string {
  const grouping = random.pick(GROUPINGS);
  const leaf = () => {
    const window = `[${random.pick(RANGES)}]`;
    const range = `${window}${random.chance(0.1) ? ' offset 3s' : ''}`;
    const [lines, sound] = [randomLogQuery(random), random.chance(0.85) ? ' | __error__=""' : ''];
    const unwrapped = `${lines}${sound} | unwrap ${random.pick(['size', 'status', 'duration(took)'])}${sound} ${window}`;
    return random.pick([
      `sum ${grouping} (${random.pick(['count_over_time', 'rate', 'bytes_over_time', 'bytes_rate'])}(${lines}${sound} ${range}))`,
      `sum ${grouping} (count_over_time(${lines}${sound} ${range}))`,
      `${random.pick(['sum', 'max'])} ${grouping} (${random.pick(['sum_over_time', 'max_over_time', 'rate'])}(${unwrapped}))`,
      `${random.pick(['avg_over_time(', 'min_over_time(', 'quantile_over_time(0.9, '])}${unwrapped}) ${grouping || 'by ()'}`,
      `${random.pick(['avg', 'min', 'count'])} (sum by (pod, status) (rate(${lines}${sound} ${range})))`,
    ]);
  };
  return random.pick([
    leaf,
    leaf,
    leaf,
    () => `${leaf()} ${random.pick(['/', '-', '>', '<= bool', 'or', 'and', 'unless'])} ${leaf()}`,
    () =>
      `${leaf()} ${random.pick(['* 100 + 1', '> 2', '- 2 * 3 ^ 2', '% 4 == bool 1', 'or vector(0)', '/ 0'])}`,
    () => `3 < ${leaf()}`,
    () => `sum(${random.pick(['topk', 'bottomk'])}(2, ${leaf()}))`,
  ])();
}
