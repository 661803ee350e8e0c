import type { AlertKind, AlertMessage, LocalText } from '@bls/protocol';
import { describeDuration } from '../../time/index.js';
import type { AlertItem, Alert } from '../stored-values.js';
import { itemsText } from './item-text.js';
import { withoutMentions } from './mentions.js';

const MAX_NAMES_IN_TEXT = 20;
const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

export const ALERT_PLACEHOLDERS = ['id', 'kind', 'title', 'text', 'projects', 'link', 'time'] as const;

type PlainKind = Exclude<AlertKind, AlertItem['kind']>;

const HEADLINES: Record<PlainKind, (who: LocalText, is: string) => LocalText> = {
  offline: (who, is) => ({ en: `${who.en} ${is} offline`, zh: `${who.zh}已离线` }),
  degraded: (who, is) => ({ en: `${who.en} ${is} degraded`, zh: `${who.zh}已降级` }),
  recovered: (who) => ({ en: `${who.en} recovered`, zh: `${who.zh}已恢复` }),
  flapping: (who, is) => ({ en: `${who.en} ${is} flapping`, zh: `${who.zh}状态反复抖动` }),
  blind: () => ({ en: 'The console cannot read heartbeats', zh: '控制台无法读取心跳' }),
  sighted: () => ({ en: 'The console reads heartbeats again', zh: '控制台已重新读到心跳' }),
  test: () => ({ en: 'Test message', zh: '测试消息' }),
};

export function alertMessage(
  id: string,
  alert: Alert,
  language: 'en' | 'zh',
  consoleUrl?: string,
): AlertMessage {
  const { kind, projects, at, items, count = 1 } = alert;
  const linkTo = (page: string) => (consoleUrl === undefined ? null : consoleUrl.replace(/\/+$/, '') + page);
  const time = new Date(at).toISOString();
  if (items) return { id, kind, ...itemsText({ items, count }, language, linkTo), projects, time };

  const only = projects.length === 1 ? projects[0] : undefined;
  const who =
    only === undefined
      ? { en: `${projects.length} projects`, zh: `${projects.length} 个项目` }
      : { en: withoutMentions(only), zh: `${withoutMentions(only)} ` };
  const page = only === undefined ? '/' : `/timeline?project=${encodeURIComponent(only)}`;
  const sentences = [projects.length > 1 ? nameList(projects) : undefined, explanation(alert)];
  return {
    id,
    kind,
    title: HEADLINES[kind as PlainKind](who, only === undefined ? 'are' : 'is')[language],
    text: sentences.flatMap((sentence) => sentence?.[language] ?? []).join('\n'),
    projects,
    link: linkTo(page),
    time,
  };
}

/** Fills in the texts of a template. It stays a structure until it is sent, so no name can break the JSON. */
export function filledTemplate(template: unknown, message: AlertMessage): unknown {
  if (Array.isArray(template)) return template.map((item) => filledTemplate(item, message));
  if (typeof template === 'object' && template !== null) {
    return Object.fromEntries(
      Object.entries(template).map(([key, item]) => [key, filledTemplate(item, message)]),
    );
  }
  if (typeof template !== 'string') return template;
  const texts = {
    ...message,
    link: message.link ?? '',
    projects: message.projects.map(withoutMentions).join(', '),
  };
  return template.replace(PLACEHOLDER, (_whole, name: keyof AlertMessage) => texts[name]).trimEnd();
}

export function unknownPlaceholders(template: unknown): string[] {
  const used = [...JSON.stringify(template).matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return used.filter((name) => !(ALERT_PLACEHOLDERS as readonly string[]).includes(name));
}

function nameList(projects: string[]): LocalText {
  const shown = projects.slice(0, MAX_NAMES_IN_TEXT).map(withoutMentions);
  const more = projects.length - shown.length;
  return {
    en: shown.join(', ') + (more > 0 ? ` and ${more} more` : ''),
    zh: shown.join('、') + (more > 0 ? `，另有 ${more} 个` : ''),
  };
}

function explanation({ kind, at, detail, since = at }: Alert): LocalText | undefined {
  const ago = (time: number, language: 'en' | 'zh') => describeDuration(at - time, language);
  switch (kind as PlainKind) {
    case 'offline': {
      if (!detail) return undefined;
      if (detail.podReasons) {
        const why = detail.podReasons.length > 0 ? ` (${withoutMentions(detail.podReasons.join(', '))})` : '';
        return { en: `No pod is Ready${why}`, zh: `没有就绪的 Pod${why}` };
      }
      const url = detail.url && withoutMentions(detail.url);
      return {
        en: `Last heartbeat ${ago(detail.lastSeenAt, 'en')} ago${url ? ` from ${url}` : ''}`,
        zh: `最后一次心跳在 ${ago(detail.lastSeenAt, 'zh')}前${url ? `，来自 ${url}` : ''}`,
      };
    }
    case 'degraded':
    case 'recovered':
      return (
        detail && {
          en: `Instances online: ${detail.online}; needed: ${detail.minInstances}`,
          zh: `在线实例 ${detail.online} 个，至少需要 ${detail.minInstances} 个`,
        }
      );
    case 'flapping':
      return {
        en: 'The status keeps changing. The next message comes when it has settled.',
        zh: '状态不断变化，稳定之后才会再次通知。',
      };
    case 'blind':
      return {
        en: `Heartbeats in Redis could not be read for ${ago(since, 'en')}. No project alert is sent until they can be read.`,
        zh: `已有 ${ago(since, 'zh')}无法处理 Redis 中的心跳，在此期间不会发送项目告警。`,
      };
    case 'sighted':
      return {
        en: `Status was unknown for ${ago(since, 'en')}.`,
        zh: `此前 ${ago(since, 'zh')}内的状态未知。`,
      };
    case 'test':
      return { en: 'This channel works.', zh: '此告警通道工作正常。' };
  }
}
