import type { CommandPhase, RolloutBatch, TargetStatus } from '@bls/protocol';
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CircleSlash,
  CircleX,
  Eye,
  Hand,
  LoaderCircle,
  OctagonPause,
  SkipForward,
  type LucideIcon,
} from 'lucide-react';
import { Badge } from '../controls/badge.js';
import type { Tone } from '../controls/tone.js';
import { useCommandWords } from './words.js';

type Phase = CommandPhase | TargetStatus | RolloutBatch['state'];

export const PHASE_LOOKS: Record<Phase, { icon: LucideIcon; tone: Tone }> = {
  succeeded: { icon: CircleCheck, tone: 'good' },
  passed: { icon: CircleCheck, tone: 'good' },
  failed: { icon: CircleX, tone: 'bad' },
  unknown: { icon: CircleHelp, tone: 'warn' },
  halted: { icon: OctagonPause, tone: 'warn' },
  overridden: { icon: SkipForward, tone: 'warn' },
  pending_approval: { icon: Hand, tone: 'command' },
  running: { icon: LoaderCircle, tone: 'busy' },
  sending: { icon: LoaderCircle, tone: 'busy' },
  soaking: { icon: Eye, tone: 'busy' },
  pending: { icon: CircleDashed, tone: 'plain' },
  cancelled: { icon: CircleSlash, tone: 'plain' },
  skipped: { icon: CircleSlash, tone: 'plain' },
  refused: { icon: Ban, tone: 'plain' },
};

export function PhaseBadge({ phase }: { phase: Phase }) {
  return <Badge {...PHASE_LOOKS[phase]}>{useCommandWords()[phase]}</Badge>;
}
