import { entryText, MINUTE, relationOf, SECOND, type TimelineEntry, type TimelineKind } from '@bls/protocol';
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
} from 'lucide-react';
import { dotted, type Look } from '../controls/index.js';
import { firstLineOf } from '../logs/colour-codes.js';
import { address, changedAddress } from '../navigation/address.js';
import { STATUS_LOOKS } from '../projects/status-badge.js';
import { arrivalRange, rangeOf, reader } from '../time/index.js';

const LOOKS: Record<Exclude<TimelineKind, 'status'>, Required<Look>> = {
  command: { icon: SquareTerminal, tone: 'command' },
  'command-decision': { icon: UserCheck, tone: 'command' },
  'rollout-halted': { icon: OctagonPause, tone: 'warn' },
  deploy: { icon: Rocket, tone: 'busy' },
  'error-surge': { icon: Flame, tone: 'bad' },
  'error-surge-ended': { icon: CircleCheck, tone: 'good' },
  'new-error': { icon: Bug, tone: 'bad' },
  alert: { icon: BellRing, tone: 'bad' },
  silenced: { icon: BellOff, tone: 'plain' },
  unsilenced: { icon: Bell, tone: 'plain' },
  blind: { icon: EyeOff, tone: 'plain' },
  'crash-loop': { icon: RotateCcw, tone: 'bad' },
  'instance-restarted': { icon: RotateCcw, tone: 'bad' },
  'instance-waiting': { icon: Hourglass, tone: 'bad' },
  'instance-appeared': { icon: Plus, tone: 'plain' },
  'instance-silent': { icon: WifiOff, tone: 'bad' },
  'instance-returned': { icon: Undo2, tone: 'good' },
  'instance-stopped': { icon: Power, tone: 'plain' },
};

/** Gives an entry's icon, text and link. */
export function describeEntry(project: string, entry: TimelineEntry) {
  const { title, details } = entryText(entry, reader());
  const { icon, tone } = lookOf(entry);
  const detail = dotted(...details.map(firstLineOf));
  const relation = relationOf(entry, reader());
  return {
    icon,
    tone: entry.nearBlindTime ? 'plain' : tone,
    title,
    relation,
    detail,
    href: linkOf(project, entry),
  };
}

function lookOf(entry: TimelineEntry): Required<Look> {
  if (entry.kind === 'status') return STATUS_LOOKS[entry.status] as Required<Look>;
  if (entry.kind === 'alert' && entry.alert === 'log-resolved') return { icon: CircleCheck, tone: 'good' };
  if (entry.kind === 'deploy' && entry.state === 'failed') return { icon: Rocket, tone: 'bad' };
  return LOOKS[entry.kind];
}

function linkOf(project: string, entry: TimelineEntry): string {
  if ('commandId' in entry) return changedAddress({ id: entry.commandId });
  switch (entry.kind) {
    case 'error-surge':
      return address('/logs', { project, level: 'error', ...arrivalRange(entry) });
    case 'new-error': {
      const { from } = rangeOf({ from: entry.at - MINUTE, to: entry.at });
      return address('/errors', { project, errorGroup: entry.groupId, from });
    }
    case 'alert': {
      const { query, stat } = entry.rule;
      const measured = { query, stat: stat === 'count' ? null : stat };
      return address('/logs', { project, ...measured, ...arrivalRange(entry) });
    }
    default:
      return logsAt(project, entry.at, 0);
  }
}

/** The range ends just after the moment, so that the moment is at the bottom of the list, in view. */
export function logsAt(project: string, at: number, step: number): string {
  const span = { from: at - Math.max(2 * MINUTE, 4 * step), to: at + Math.max(SECOND, step) };
  return address('/logs', { project, ...arrivalRange(span) });
}
