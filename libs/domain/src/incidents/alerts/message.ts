import { ALERT_WORDS, explain, iso, type Language } from '@bls/protocol';
import type { StatusDetail } from '../../registry/index.js';
import { MINUTE, SECOND } from '../../time/index.js';
import type { Alert, AlertItem, ProjectAlertKind } from '../incident-state.js';
import { NEW_ERROR_RULE } from '../log-alerts/judgement.js';

const MAX_NAMES_IN_TEXT = 20;
/** The page that a message about many things links to, unless they are problems that came together. */
const LIST_PAGES: Partial<Record<AlertItem['kind'], string>> = {
  'log-resolved': '/admin/alerts',
  'log-unknown': '/admin/alerts',
  'log-judged': '/admin/alerts',
  'approval-needed': '/commands?status=pending_approval',
  'rollout-halted': '/commands?status=halted',
};
/** A line's own time, by which the page filters, is usually a little before its arrival. */
const LINK_MARGIN = 5 * SECOND;

export function alertMessage(id: string, alert: Alert, language: Language, consoleUrl?: string) {
  const { kind, projects, at, items, count = 1 } = alert;
  const words = ALERT_WORDS[language];
  const written = ({ title, lines, page }: Told) => ({
    title: withoutMentions(title),
    text: lines.flatMap((line) => (line ? withoutMentions(line) : [])).join('\n'),
    link: consoleUrl === undefined ? null : consoleUrl.replace(/\/+$/, '') + page,
  });
  const facts = { id, kind, projects, time: iso(at) };
  const [first] = items ?? [];
  if (!items || !first) return { ...facts, ...written(statusText(alert, words)) };
  if (count === 1) return { ...facts, ...written(itemText(first, language)) };

  const parts = items.map((item) =>
    Object.values(written(itemText(item, language)))
      .filter(Boolean)
      .join('\n'),
  );
  if (count > items.length) parts.push(words.more(count - items.length));
  const page = LIST_PAGES[first.kind] ?? overviewAt(at);
  const list = written({ title: words[`many-${first.kind}`](count), lines: [], page });
  return { ...facts, ...list, text: parts.join('\n\n') };
}

/** The timeline of all projects. Its start is fixed, so that the link still shows the incident the next day. */
function overviewAt(at: number): string {
  return address('/timeline', { from: iso(Math.max(at - 30 * MINUTE, 0)) });
}

/** Chat tools read `<!channel>` and `<at user_id="all">` as mentions, and anyone can write those in a name or a line. */
export function withoutMentions(text: string): string {
  return text
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/\p{Cc}/gu, ' ');
}

function statusText(alert: Alert, words: AlertWords): Told {
  const { kind, at, projects, detail, workloads = [], since = at } = alert;
  if (kind === 'blind') return { title: words.blind, lines: [words.blindFor(at - since)], page: '/' };
  if (kind === 'sighted') return { title: words.sighted, lines: [words.unknownFor(at - since)], page: '/' };
  if (kind === 'test') return { title: words.test, lines: [words.channelWorks], page: '/' };

  const status = kind as ProjectAlertKind;
  const [project = ''] = projects;
  const ofInstances = workloads.length === 0 && detail && statusReason(status, detail, at, words);
  const why = [
    status === 'flapping' ? words.keepsChanging : ofInstances,
    ...workloads.flatMap((workload) => [words.workload(workload), workload.message]),
  ];
  if (projects.length === 1)
    return { title: words[status](project), lines: why, page: address('/timeline', { project }) };
  const names = words.names(projects.slice(0, MAX_NAMES_IN_TEXT), projects.length - MAX_NAMES_IN_TEXT);
  return { title: words[`many-${status}`](projects.length), lines: [names, ...why], page: overviewAt(at) };
}

function statusReason(status: ProjectAlertKind, detail: StatusDetail, at: number, words: AlertWords): string {
  if (status !== 'offline') return words.instancesOnline(detail.online, detail.minInstances);
  if (detail.podReasons) return words.noPodReady(detail.podReasons.join(', '));
  return words.lastHeartbeat(at - detail.lastSeenAt, detail.url);
}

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

function itemText(item: AlertItem, language: Language): Told {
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
function address(path: string, params: Record<string, string>): string {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return `${path}?${query.toString().replaceAll('+', '%20').replaceAll('*', '%2A')}`;
}
