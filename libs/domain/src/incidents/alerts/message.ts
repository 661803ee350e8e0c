import { ALERT_WORDS, iso, type AlertMessage, type Language } from '@bls/protocol';
import type { StatusDetail } from '../../registry/index.js';
import { MINUTE } from '../../time/index.js';
import type { Alert, AlertItem, ProjectAlertKind } from '../stored-values.js';
import { address, itemText, type AlertWords, type Told } from './item-text.js';

const MAX_NAMES_IN_TEXT = 20;

/** The page that a message about many things links to, unless they are problems that came together. */
const LIST_PAGES: Partial<Record<AlertItem['kind'], string>> = {
  'log-resolved': '/admin/alerts',
  'log-unknown': '/admin/alerts',
  'log-judged': '/admin/alerts',
  'approval-needed': '/commands?status=pending_approval',
  'rollout-halted': '/commands?status=halted',
};

export function alertMessage(
  id: string,
  alert: Alert,
  language: Language,
  consoleUrl?: string,
): AlertMessage {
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
  const list = written({
    title: words[`many-${first.kind}`](count),
    lines: [],
    page: LIST_PAGES[first.kind] ?? overviewAt(at),
  });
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

function statusText(
  { kind, at, projects, detail, workloads = [], since = at }: Alert,
  words: AlertWords,
): Told {
  if (kind === 'blind') return { title: words.blind, lines: [words.blindFor(at - since)], page: '/' };
  if (kind === 'sighted') return { title: words.sighted, lines: [words.unknownFor(at - since)], page: '/' };
  if (kind === 'test') return { title: words.test, lines: [words.channelWorks], page: '/' };

  const status = kind as ProjectAlertKind;
  const [project = ''] = projects;
  const why = [
    status === 'flapping'
      ? words.keepsChanging
      : detail && workloads.length === 0
        ? statusReason(status, detail, at, words)
        : undefined,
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
