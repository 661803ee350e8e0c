import { conditionOf, MINUTE, SECOND, type TimelineEntry } from '@bls/protocol';
import {
  Bell,
  BellOff,
  BellRing,
  Bug,
  CircleCheck,
  EyeOff,
  Flame,
  Hourglass,
  OctagonPause,
  Plus,
  Power,
  Rocket,
  RotateCcw,
  SquareTerminal,
  Undo2,
  UserCheck,
  WifiOff,
  type LucideIcon,
} from 'lucide-react';
import { commandLine } from '../commands/draft.js';
import { words as commandWords } from '../commands/words.js';
import type { Tone } from '../controls/tone.js';
import { firstLineOf } from '../logs/colour-codes.js';
import { address, changedAddress } from '../navigation/address.js';
import { STATUS_ICONS, STATUS_TONES } from '../projects/status-badge.js';
import { format } from '../time/time-format.js';
import { arrivalRange, rangeOf } from '../time/time-range.js';
import { words } from './words.js';

export interface EntryDescription {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  detail?: string;
  href: string;
}

const INSTANCE_STYLES = {
  'instance-appeared': { icon: Plus, tone: 'plain' },
  'instance-silent': { icon: WifiOff, tone: 'bad' },
  'instance-returned': { icon: Undo2, tone: 'good' },
  'instance-stopped': { icon: Power, tone: 'plain' },
} as const;

/** The range ends just after the moment, so that the moment is at the bottom of the list, in view. */
export function logsAt(project: string, at: number, step: number): string {
  return address('/logs', {
    project,
    ...arrivalRange({ from: at - Math.max(2 * MINUTE, 4 * step), to: at + Math.max(SECOND, step) }),
  });
}

/** Gives an entry's icon, text and link. */
export function useEntryDescription(project: string): (entry: TimelineEntry) => EntryDescription {
  const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' · ');
  const describe = (entry: TimelineEntry): EntryDescription => {
    const href = logsAt(project, entry.at, 0);
    switch (entry.kind) {
      case 'command':
        return {
          icon: SquareTerminal,
          tone: 'command',
          title: joined(commandLine(entry), entry.batch ? words.batch(entry.batch + 1) : undefined),
          detail: joined(
            words.sentBy(entry.requestedBy),
            commandWords[entry.phase],
            entry.unanswered > 0
              ? commandWords.maybeReached(entry.reach.reached, entry.reach.instances, entry.unanswered)
              : commandWords.reached(entry.reach.reached, entry.reach.instances),
            entry.reason,
          ),
          href: changedAddress({ id: entry.commandId }),
        };
      case 'rollout-halted':
        return {
          icon: OctagonPause,
          tone: 'warn',
          title: words.halted,
          detail: joined(commandLine(entry), entry.cause && commandWords[entry.cause]),
          href: changedAddress({ id: entry.commandId }),
        };
      case 'command-decision':
        return {
          icon: UserCheck,
          tone: 'command',
          title: joined(commandLine(entry), words[`decision-${entry.decision}`]),
          detail: joined(entry.by, entry.reason),
          href: changedAddress({ id: entry.commandId }),
        };
      case 'error-surge': {
        const { errors, from, to, sample, startKnown } = entry;
        return {
          icon: Flame,
          tone: 'bad',
          title: startKnown ? words.surge : words.surgeUnderWay,
          detail: joined(words.surgeSize(errors, format.length(to - from)), sample && firstLineOf(sample)),
          href: address('/logs', { project, level: 'error', ...arrivalRange({ from, to }) }),
        };
      }
      case 'error-surge-ended':
        return { icon: CircleCheck, tone: 'good', title: words.surgeEnded, href };
      case 'new-error': {
        const { from } = rangeOf({ from: entry.at - MINUTE, to: entry.at });
        return {
          icon: Bug,
          tone: 'bad',
          title: words.newError,
          detail: joined(firstLineOf(entry.template), entry.instance),
          href: address('/errors', { project, errorGroup: entry.groupId, from }),
        };
      }
      case 'alert': {
        const { alert, rule, value } = entry;
        const stat = rule.stat === 'count' ? undefined : rule.stat;
        return {
          ...(alert === 'log-firing' ? { icon: BellRing, tone: 'bad' } : { icon: CircleCheck, tone: 'good' }),
          title: words[alert](rule.name),
          detail: joined(conditionOf(rule), value === null ? words.noValue : words.measured(value)),
          href: address('/logs', { project, query: rule.query, stat, ...arrivalRange(entry) }),
        };
      }
      case 'status': {
        const { status, previous } = entry;
        return {
          icon: STATUS_ICONS[status],
          tone: STATUS_TONES[status],
          title: previous
            ? entry.starting || (previous === 'idle' && status === 'online')
              ? words.allStarted
              : words[status]
            : words.firstSeen,
          href,
        };
      }
      case 'deploy': {
        const { version, previous, state, changes = [], reasons = [], by } = entry;
        const changed = changes.map(({ kind, name, from, to }) =>
          [words[`changed-${kind}`], name, (from ?? to) && `${from ?? '–'} → ${to ?? '–'}`]
            .filter(Boolean)
            .join(' '),
        );
        return {
          icon: Rocket,
          tone: state === 'failed' ? 'bad' : 'busy',
          title: joined(words.newVersion(version), state && words[`deploy-${state}`]),
          detail: joined(
            previous === null || previous === version ? undefined : words.replaces(previous),
            entry.workload,
            reasons.join(', '),
            ...changed,
            entry.instances.join(', '),
            by && words.sentBy(by),
            entry.note,
            entry.url,
          ),
          href,
        };
      }
      case 'crash-loop': {
        const end = entry.until === null ? words.goesOn : words.until(format.short(entry.until));
        const detail = joined(entry.instances.join(', '), entry.reason, end);
        return { icon: RotateCcw, tone: 'bad', title: words.crashLoop(entry.restarts), detail, href };
      }
      case 'silenced': {
        const detail = joined(words.sentBy(entry.by), words.until(format.short(entry.until)), entry.reason);
        return { icon: BellOff, tone: 'plain', title: words.silenced, detail, href };
      }
      case 'unsilenced':
        return {
          icon: Bell,
          tone: 'plain',
          title: words.unsilenced,
          detail: words.sentBy(entry.by),
          href,
        };
      case 'blind':
        return {
          icon: EyeOff,
          tone: 'plain',
          title: entry.cause === 'kubernetes' ? words.podsNotWatched : words.blind,
          detail: words.until(format.short(entry.until)),
          href,
        };
      case 'instance-restarted': {
        const detail = joined(entry.instances.join(', '), entry.reason, words.restartNumber(entry.restarts));
        return {
          icon: RotateCcw,
          tone: 'bad',
          title: words.podsRestarted(entry.instances.length),
          detail,
          href,
        };
      }
      case 'instance-waiting': {
        const detail = joined(entry.instances.join(', '), entry.reason);
        return {
          icon: Hourglass,
          tone: 'bad',
          title: words.podsWaiting(entry.instances.length),
          detail,
          href,
        };
      }
      default: {
        const { kind, instances, version, reason } = entry;
        return {
          ...INSTANCE_STYLES[kind],
          title: (kind === 'instance-silent' && reason ? words.podsUnready : words[kind])(instances.length),
          detail: joined(instances.join(', '), version, reason),
          href,
        };
      }
    }
  };
  return (entry) => {
    const description = describe(entry);
    if (!entry.nearBlindTime) return description;
    return { ...description, tone: 'plain', detail: joined(words.nearBlindTime, description.detail) };
  };
}
