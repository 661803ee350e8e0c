import type { AlertMessage, LocalText } from '@bls/protocol';
import { describeDuration, SECOND } from '../../time/index.js';
import type { AlertItem } from '../stored-values.js';
import { withoutMentions } from './mentions.js';

type Language = keyof LocalText;
/** A line's own time, by which the page filters, is usually a little before its arrival. */
const LINK_MARGIN = 5 * SECOND;

interface ItemText {
  title: LocalText;
  lines: (LocalText | false | undefined | '')[];
  page: string;
}

const MANY: Record<AlertItem['kind'], (count: number) => LocalText & { page: string }> = {
  'log-firing': (count) => ({
    en: `${count} log alerts are firing`,
    zh: `${count} 条日志告警触发`,
    page: '/admin/alerts',
  }),
  'log-resolved': (count) => ({
    en: `${count} log alerts are resolved`,
    zh: `${count} 条日志告警已恢复`,
    page: '/admin/alerts',
  }),
  'new-error': (count) => ({
    en: `${count} projects have new errors`,
    zh: `${count} 个项目出现新错误`,
    page: '/errors',
  }),
  'approval-needed': (count) => ({
    en: `${count} commands need approval`,
    zh: `${count} 条命令等待审批`,
    page: '/commands?status=pending_approval',
  }),
  'rollout-halted': (count) => ({
    en: `${count} rollouts halted`,
    zh: `${count} 个滚动执行已暂停`,
    page: '/commands?status=halted',
  }),
};

/** The title, text and link of a message about `count` things of one kind, of which `items` are the first. */
export function itemsText(
  { items, count }: { items: AlertItem[]; count: number },
  language: Language,
  linkTo: (page: string) => string | null,
): Pick<AlertMessage, 'title' | 'text' | 'link'> {
  const texts = items.map(textOf).map(({ title, lines, page }) => ({
    title: withoutMentions(title[language]),
    text: lines.flatMap((line) => (line ? withoutMentions(line[language]) : [])).join('\n'),
    link: linkTo(page),
  }));
  if (count === 1) return texts[0] as (typeof texts)[number];
  const many = MANY[(items[0] as AlertItem).kind](count);
  const parts = texts.map(({ title, text, link }) => [title, text, link].filter(Boolean).join('\n'));
  const text = [...parts, more(count - items.length)?.[language]].filter(Boolean).join('\n\n');
  return { title: many[language], text, link: linkTo(many.page) };
}

/** What is kept once a message is sent: enough for its title, and no text of a log line. */
export function withoutLogText(item: AlertItem): AlertItem {
  if (item.kind === 'new-error') return { ...item, groups: [] };
  return 'rule' in item ? { ...item, sample: undefined } : { ...item, detail: undefined };
}

function textOf(item: AlertItem): ItemText {
  if (item.kind === 'new-error') return newErrorText(item);
  if ('rule' in item) return ruleText(item);
  const { project, command, requestedBy, detail, commandId } = item;
  return {
    title:
      item.kind === 'approval-needed'
        ? { en: `${project}: ${command} needs approval`, zh: `${project}：${command} 等待审批` }
        : {
            en: `${project}: the rollout of ${command} halted`,
            zh: `${project}：${command} 的滚动执行已暂停`,
          },
    lines: [
      detail && { en: detail, zh: detail },
      { en: `Requested by ${requestedBy}`, zh: `由 ${requestedBy} 发起` },
    ],
    page: address('/commands', { id: commandId }),
  };
}

function ruleText({
  kind,
  project,
  rule,
  value,
  from,
  to,
  sample,
}: Extract<AlertItem, { rule: unknown }>): ItemText {
  const { name, query, stat, window, above, below } = rule;
  const figure = Number.isInteger(value) ? value : Number(value.toPrecision(6));
  const limits = (words: [above: string, below: string, or: string]) =>
    [above === undefined ? [] : `${words[0]} ${above}`, below === undefined ? [] : `${words[1]} ${below}`]
      .flat()
      .join(words[2]);
  const label =
    value < (below ?? -Infinity) ? { en: 'Last such line', zh: '最近一条' } : { en: 'Sample', zh: '示例' };
  return {
    title:
      kind === 'log-firing'
        ? { en: `${project}: ${name} is firing`, zh: `${project}：${name} 告警触发` }
        : { en: `${project}: ${name} is resolved`, zh: `${project}：${name} 已恢复` },
    lines: [
      {
        en: `${stat} is ${figure} over the last ${describeDuration(window)}. The rule fires ${limits(['above', 'below', ' or '])}.`,
        zh: `最近 ${describeDuration(window, 'zh')}的 ${stat} 为 ${figure}，${limits(['高于', '低于', ' 或'])} 时触发。`,
      },
      sample && { en: `${label.en}: ${sample}`, zh: `${label.zh}：${sample}` },
    ],
    page: address('/logs', {
      project,
      query,
      stat: stat === 'count' ? '' : stat,
      from: iso(from),
      to: iso(to),
    }),
  };
}

function newErrorText({
  project,
  total,
  groups,
  firstSeen,
  after,
}: Extract<AlertItem, { kind: 'new-error' }>): ItemText {
  const wait = (language: Language) => describeDuration(firstSeen - (after?.at ?? 0), language);
  const change =
    after?.command === undefined
      ? { en: `the deploy of ${after?.version}`, zh: `部署 ${after?.version}` }
      : { en: `the command ${after.command}`, zh: `命令 ${after.command}` };
  return {
    title: {
      en: `${project} has ${total === 1 ? 'a new error' : `${total} new errors`}`,
      zh: `${project} 出现 ${total} 个新错误`,
    },
    lines: [
      ...groups.map(({ template, sample, instance }) => ({
        en: `${sample ?? template}${instance ? ` (first on ${instance})` : ''}`,
        zh: `${sample ?? template}${instance ? `（首次出现于 ${instance}）` : ''}`,
      })),
      more(total - groups.length),
      after && {
        en: `First seen ${wait('en')} after ${change.en}`,
        zh: `首次出现在${change.zh} 之后 ${wait('zh')}`,
      },
    ],
    page: address('/errors', {
      project,
      errorGroup: total === 1 ? (groups[0]?.groupId ?? '') : '',
      from: iso(firstSeen - LINK_MARGIN),
    }),
  };
}

function more(count: number): LocalText | undefined {
  return count > 0 ? { en: `and ${count} more`, zh: `另有 ${count} 个` } : undefined;
}

/** Brackets and quotes are escaped too, because chat tools end a link at them. */
function address(path: string, params: Record<string, string>): string {
  const escape = (text: string) =>
    encodeURIComponent(text).replace(
      /[!'()*]/g,
      (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
    );
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? `${name}=${escape(value)}` : []));
  return `${path}?${pairs.join('&')}`;
}

const iso = (time: number) => new Date(time).toISOString();
