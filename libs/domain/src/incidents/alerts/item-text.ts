import { ALERT_WORDS, explain, iso, type Language } from '@bls/protocol';
import { SECOND } from '../../time/index.js';
import { NEW_ERROR_RULE } from '../log-alerts/judgement.js';
import type { AlertItem } from '../stored-values.js';

/** A line's own time, by which the page filters, is usually a little before its arrival. */
const LINK_MARGIN = 5 * SECOND;

export type AlertWords = typeof ALERT_WORDS.en;

/** What a message says of one thing, and the page that shows it. */
export interface Told {
  title: string;
  lines: (string | false | undefined)[];
  page: string;
}

/** What is kept once a message is sent: enough for its title, and no text of a log line. */
export function withoutLogText(item: AlertItem): AlertItem {
  if (item.kind === 'new-error') return { ...item, groups: [] };
  if ('ruleName' in item) return item;
  return 'rule' in item ? { ...item, sample: undefined } : { ...item, detail: undefined };
}

export function itemText(item: AlertItem, language: Language): Told {
  const words = ALERT_WORDS[language];
  if ('ruleName' in item) {
    const { kind, project, ruleName, reason, why } = item;
    const lines = reason === undefined ? [] : [explain({ reason, why }, language), words.notWatching];
    return { title: words[kind](project, ruleName ?? NEW_ERROR_RULE), lines, page: '/admin/alerts' };
  }
  if (item.kind === 'new-error') return newErrorText(item, words);
  if ('rule' in item) return ruleText(item, words);
  const { kind, project, command, requestedBy, detail, commandId } = item;
  const page = address('/commands', { id: commandId });
  return { title: words[kind](project, command), lines: [detail, words.requestedBy(requestedBy)], page };
}

function ruleText(item: Extract<AlertItem, { value: unknown }>, words: AlertWords): Told {
  const { kind, project, rule, value, from, to, sample } = item;
  const { name, query, stat, window, above, below } = rule;
  const figure = value === null || Number.isInteger(value) ? value : Number(value.toPrecision(6));
  const limits = [
    above === undefined ? [] : words.above(above),
    below === undefined ? [] : words.below(below),
  ];
  const quote = (value ?? 0) < (below ?? -Infinity) ? words.lastLine : words.sample;
  const filter = { project, query, stat: stat === 'count' ? '' : stat };
  return {
    title: words[kind](project, name),
    lines: [
      figure === null ? words.noValue(stat, window) : words.measured(stat, figure, window, limits.flat()),
      sample && quote(sample),
    ],
    page: address('/logs', { ...filter, from: iso(from), to: iso(to), byArrival: 'true' }),
  };
}

function newErrorText(item: Extract<AlertItem, { kind: 'new-error' }>, words: AlertWords): Told {
  const { project, total, groups, firstSeen, after } = item;
  const errorGroup = total === 1 ? (groups[0]?.groupId ?? '') : '';
  return {
    title: words['new-error'](project, total),
    lines: [
      ...groups.map(
        ({ template, sample = template, instance }) => sample + (instance ? words.firstOn(instance) : ''),
      ),
      total > groups.length && words.more(total - groups.length),
      after?.command && words.afterCommand(firstSeen - after.at, after.command),
      after?.version && words.afterDeploy(firstSeen - after.at, after.version),
    ],
    page: address('/errors', { project, errorGroup, from: iso(firstSeen - LINK_MARGIN) }),
  };
}

/** Brackets and quotes are escaped too, because chat tools end a link at them. */
export function address(path: string, params: Record<string, string>): string {
  const escape = (text: string) =>
    encodeURIComponent(text).replace(
      /[!'()*]/g,
      (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
    );
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? `${name}=${escape(value)}` : []));
  return `${path}?${pairs.join('&')}`;
}
