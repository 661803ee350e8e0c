import { phaseOf } from '@bls/protocol';
import {
  Bell,
  BellOff,
  CircleCheck,
  EyeOff,
  Flame,
  OctagonPause,
  Plus,
  Power,
  Rocket,
  SquareTerminal,
  Undo2,
  WifiOff,
  type LucideIcon,
} from 'lucide-react';
import { commandLine } from '../commands/draft.js';
import { useCommandWords } from '../commands/words.js';
import type { Tone } from '../controls/tone.js';
import { firstLineOf } from '../logs/colour-codes.js';
import { address, changedAddress } from '../navigation/address.js';
import { STATUS_ICONS, STATUS_TONES } from '../projects/status-badge.js';
import { useClockFace } from '../time/clock-face.js';
import { MINUTE, SECOND } from '../time/durations.js';
import { rangeOf } from '../time/time-range.js';
import type { Happening } from './story.js';
import { useTimelineWords } from './words.js';

export interface Wording {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  detail?: string;
  href: string;
}

const INSTANCE_LOOKS = {
  'instance-appeared': { icon: Plus, tone: 'plain' },
  'instance-silent': { icon: WifiOff, tone: 'bad' },
  'instance-returned': { icon: Undo2, tone: 'good' },
  'instance-stopped': { icon: Power, tone: 'plain' },
} as const;

/** The logs end just after the moment, which puts it at the foot of the list, where the eye lands. */
export function logsAt(project: string, at: number, step: number): string {
  return address('/logs', {
    project,
    ...rangeOf({ from: at - Math.max(2 * MINUTE, 4 * step), to: at + Math.max(SECOND, step) }),
  });
}

/** How a happening is told, and where it leads. */
export function useWording(project: string): (happening: Happening) => Wording {
  const [words, commandWords, face] = [useTimelineWords(), useCommandWords(), useClockFace()];
  const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' · ');
  return (happening) => {
    const href = logsAt(project, happening.at, 0);
    switch (happening.kind) {
      case 'command': {
        const { command } = happening;
        const detail = joined(
          words.sentBy(command.requestedBy),
          commandWords[phaseOf(command)],
          commandWords.reached(command.reach.reached, command.reach.instances),
          command.reason,
        );
        return {
          icon: SquareTerminal,
          tone: 'command',
          title: commandLine(command),
          detail,
          href: changedAddress({ id: command.commandId }),
        };
      }
      case 'halted': {
        const { rollout, commandId } = happening.command;
        const detail = rollout?.halt && commandWords[rollout.halt.cause];
        return {
          icon: OctagonPause,
          tone: 'warn',
          title: words.halted,
          detail,
          href: changedAddress({ id: commandId }),
        };
      }
      case 'surge': {
        const { errors, from, to, sample } = happening.surge;
        const detail = joined(words.surgeSize(errors, face.length(to - from)), sample && firstLineOf(sample));
        return {
          icon: Flame,
          tone: 'bad',
          title: words.surge,
          detail,
          href: address('/logs', { project, level: 'error', ...rangeOf({ from, to }) }),
        };
      }
      case 'calm':
        return { icon: CircleCheck, tone: 'good', title: words.calm, href };
      case 'status': {
        const { status, previous } = happening;
        return {
          icon: STATUS_ICONS[status],
          tone: STATUS_TONES[status],
          title: previous ? words[status] : words.firstSeen,
          href,
        };
      }
      case 'version-changed':
        return {
          icon: Rocket,
          tone: 'busy',
          title: words.newVersion(happening.version ?? ''),
          detail: happening.instances.join(', '),
          href,
        };
      case 'silenced': {
        const detail = joined(
          words.sentBy(happening.by),
          words.until(face.short(happening.until)),
          happening.reason,
        );
        return { icon: BellOff, tone: 'plain', title: words.silenced, detail, href };
      }
      case 'unsilenced':
        return {
          icon: Bell,
          tone: 'plain',
          title: words.unsilenced,
          detail: words.sentBy(happening.by),
          href,
        };
      case 'blind':
        return {
          icon: EyeOff,
          tone: 'warn',
          title: words.blind,
          detail: words.until(face.short(happening.until)),
          href,
        };
      default: {
        const { kind, instances, version } = happening;
        return {
          ...INSTANCE_LOOKS[kind],
          title: words[kind](instances.length),
          detail: joined(instances.join(', '), version),
          href,
        };
      }
    }
  };
}
