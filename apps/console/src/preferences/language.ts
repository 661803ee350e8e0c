import { counted, formatCount, inEachLanguage, type Language, type Phrases } from '@bls/protocol';
import { storedValue, useStored } from './stored-value.js';

export const chosenLanguage = storedValue('language');
export const chosenZone = storedValue('zone');
const browserLanguage = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));

export function language(): Language {
  return (chosenLanguage.get() ?? browserLanguage)?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/**
 * Renders a component again when the language or the time zone changes, since words and times are plain values.
 * The root of the page calls it, and so must each component inside `memo`.
 */
export function useLocale(): void {
  useStored(chosenLanguage);
  useStored(chosenZone);
}

/** The names that several screens use. Every feature's words include them. */
const SHARED = {
  admin: ['Admin', '管理'],
  commands: ['Commands', '命令'],
  errors: ['Errors', '错误'],
  instances: ['Instances', '实例'],
  level: ['Level', '级别'],
  logs: ['Logs', '日志'],
  migration: ['Migration', '数据迁移'],
  project: ['Project', '项目'],
  projects: ['Projects', '项目'],
  reason: ['Reason', '原因'],
  records: ['Operation records', '操作记录'],
  service: ['Service', '服务'],
  silenced: ['Silenced', '已静默'],
  status: ['Status', '状态'],
  time: ['Time', '时间'],
  timeline: ['Timeline', '时间线'],
  value: ['Value', '值'],
  when: ['When', '时间'],
  clearFilters: ['Clear the filters', '清除筛选'],
  lineCount: (count: number) => [counted(count, 'line'), `${formatCount(count)} 行`],
  oneGroup: ['One error group', '单组错误'],
  range: ['Time range', '时间范围'],
} satisfies Phrases;

/** Takes a feature's phrases, each in both languages. Reading one gives it in the language of that moment. */
export function defineWords<Entries extends Phrases>(entries: Entries) {
  const translated = inEachLanguage({ ...SHARED, ...entries });
  return new Proxy(translated.en, {
    get: (_, name) => translated[language()][name as keyof typeof translated.en],
  });
}
