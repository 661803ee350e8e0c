import type { PastStatus } from '@bls/protocol';
import { CircleCheck, CircleHelp, CirclePause, CircleX, TriangleAlert } from 'lucide-react';
import { Badge, type Tone } from '../controls/index.js';
import { words } from './words.js';

export const STATUS_TONES: Record<PastStatus, Tone> = {
  online: 'good',
  degraded: 'warn',
  offline: 'bad',
  idle: 'plain',
  unknown: 'plain',
};

export const STATUS_ICONS = {
  online: CircleCheck,
  degraded: TriangleAlert,
  offline: CircleX,
  idle: CirclePause,
  unknown: CircleHelp,
};

export function StatusBadge({ status }: { status: PastStatus }) {
  return (
    <Badge tone={STATUS_TONES[status]} icon={STATUS_ICONS[status]}>
      {words[status]}
    </Badge>
  );
}

/** Rounds down, so that a project with any outage never shows 100%. */
export function formatUptime(share: number | null): string {
  return share === null ? '–' : `${Math.floor(share * 10_000 + 1e-9) / 100}%`;
}
