import type { ShownPhase, TargetStatus } from '@bls/protocol';
import {
  Ban,
  CircleAlert,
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
} from 'lucide-react';
import { Badge, type Look } from '../controls/index.js';
import type { ShownBatchState } from './shown-phase.js';
import { words } from './words.js';

type Phase = ShownPhase | TargetStatus | ShownBatchState;

export const PHASE_LOOKS: Record<Phase, Required<Look>> = {
  succeeded: { icon: CircleCheck, tone: 'good' },
  passed: { icon: CircleCheck, tone: 'good' },
  partial: { icon: CircleAlert, tone: 'warn' },
  rejected: { icon: Ban, tone: 'plain' },
  unchecked: { icon: CircleAlert, tone: 'warn' },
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
  return <Badge {...PHASE_LOOKS[phase]} label={words[phase]} />;
}
