import { conditionOf } from '../log-alerts.js';
import type { Language } from '../operations.js';
import { describeDuration, SECOND } from '../time.js';
import type { DeployChange, TimelineCaveat, TimelineEntry } from '../timeline.js';
import { COMMAND_PHRASES } from './command-words.js';
import { TIMELINE_PHRASES } from './timeline-words.js';
import { inEachLanguage } from './words.js';

const WORDS = inEachLanguage(TIMELINE_PHRASES);
const COMMAND_WORDS = inEachLanguage(COMMAND_PHRASES);

/** The page or the command line: its language, and how it writes a time. */
export interface Reader {
  language: Language;
  time: (at: number) => string;
}

type Part = string | false | null | undefined;

const given = (parts: Part[]) => parts.filter((part): part is string => Boolean(part));

export function commandLine({ apiName, argsText = '' }: { apiName: string; argsText?: string }): string {
  return argsText ? `${apiName} ${argsText}` : apiName;
}

export function entryText(entry: TimelineEntry, reader: Reader): { title: string; details: string[] } {
  const [title, ...details] = titleAndDetails(entry, reader);
  return { title, details: given([entry.nearBlindTime && WORDS[reader.language].nearBlindTime, ...details]) };
}

/** How long after the change before it an entry came. */
export function relationOf({ at, after }: TimelineEntry, reader: Reader): string | undefined {
  if (!after) return undefined;
  const words = WORDS[reader.language];
  const { title } = entryText(after, reader);
  const wait = describeDuration(at - after.at, reader.language);
  return at - after.at < SECOND ? words.rightAfter(title) : words.after(wait, title);
}

function titleAndDetails(entry: TimelineEntry, { language, time }: Reader): [string, ...Part[]] {
  const [words, commandWords] = [WORDS[language], COMMAND_WORDS[language]];
  const title = (...parts: Part[]) => given(parts).join(' · ');
  const instances = 'instances' in entry && entry.instances.join(', ');
  switch (entry.kind) {
    case 'command': {
      const { batch, reach, unanswered } = entry;
      return [
        title(commandLine(entry), batch ? words.batch(batch + 1) : undefined),
        words.sentBy(entry.requestedBy),
        commandWords[entry.phase],
        commandWords.reached(reach, unanswered),
        entry.reason,
      ];
    }
    case 'rollout-halted':
      return [words.halted, commandLine(entry), entry.cause && commandWords[entry.cause]];
    case 'command-decision':
      return [title(commandLine(entry), words[`decision-${entry.decision}`]), entry.by, entry.reason];
    case 'error-surge':
      return [
        entry.startKnown ? words.surge : words.surgeUnderWay,
        words.surgeSize(entry.errors, describeDuration(entry.to - entry.from, language)),
        entry.sample?.trimStart().split('\n', 1)[0],
        entry.until === null && words.surgeGoesOn,
      ];
    case 'error-surge-ended':
      return [words.surgeEnded];
    case 'new-error':
      return [words.newError, entry.template, entry.instance && words.firstOn(entry.instance)];
    case 'alert': {
      const { alert, rule, value } = entry;
      return [
        words[alert](rule.name),
        conditionOf(rule),
        value === null ? words.noValue : words.measured(value),
      ];
    }
    case 'status': {
      const { status, previous, starting } = entry;
      if (!previous) return [words.firstSeen];
      return [starting || (previous === 'idle' && status === 'online') ? words.allStarted : words[status]];
    }
    case 'deploy': {
      const { version, previous, state, changes = [], reasons = [], by } = entry;
      return [
        title(words.newVersion(version), state && words[`deploy-${state}`]),
        previous !== null && previous !== version && words.replaces(previous),
        entry.workload,
        reasons.join(', '),
        ...changes.map((change) => changeText(change, language)),
        instances,
        by && words.sentBy(by),
        entry.note,
        entry.url,
      ];
    }
    case 'crash-loop': {
      const end = entry.until === null ? words.goesOn : words.until(time(entry.until));
      return [words.crashLoop(entry.restarts), instances, entry.reason, end];
    }
    case 'silenced':
      return [words.silenced, words.sentBy(entry.by), words.until(time(entry.until)), entry.reason];
    case 'unsilenced':
      return [words.unsilenced, words.sentBy(entry.by)];
    case 'blind':
      return [
        entry.cause === 'kubernetes' ? words.podsNotWatched : words.blind,
        words.until(time(entry.until)),
      ];
    case 'instance-restarted':
      return [
        words.podsRestarted(entry.instances.length),
        instances,
        entry.reason,
        words.restartNumber(entry.restarts),
      ];
    case 'instance-waiting':
      return [words.podsWaiting(entry.instances.length), instances, entry.reason];
    default: {
      const { kind, version, reason } = entry;
      const titleFor = kind === 'instance-silent' && reason ? words.podsUnready : words[kind];
      return [titleFor(entry.instances.length), instances, version, reason];
    }
  }
}

function changeText({ kind, container, name, from, to }: DeployChange, language: Language): string {
  const values = (from ?? to) && `${from ?? '–'} → ${to ?? '–'}`;
  return given([WORDS[language][`changed-${kind}`], name, values, container && `(${container})`]).join(' ');
}

export function caveatText(caveat: TimelineCaveat, { language, time }: Reader): string {
  const words = WORDS[language];
  switch (caveat.kind) {
    case 'down':
      return caveat.status === 'offline' ? words.wasOffline : words.wasDegraded;
    case 'errors':
      return words.errorsWithoutSurge(caveat.errors, caveat.lines);
    case 'status-unknown':
      return words.statusUnknown(describeDuration(caveat.length, language));
    case 'lines-removed':
      return words.linesRemoved(time(caveat.before));
    case 'lines-waiting':
      return words.linesWaiting(caveat.lines);
    case 'no-heartbeat':
      return words.statusNeverKnown;
    case 'no-lines':
      return words.noLinesInRange;
  }
}
