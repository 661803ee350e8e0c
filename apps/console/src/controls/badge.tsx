import type { LucideIcon } from 'lucide-react';

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'command' | 'plain';

export interface Look {
  tone?: Tone;
  icon?: LucideIcon;
}

type Labelled = { label: string; title?: string };

export function Badge({ tone = 'plain', icon: Icon, label, title }: Look & Labelled) {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {Icon && <Icon />}
      <span className="clip">{label}</span>
    </span>
  );
}

export function Dot({ tone }: { tone: string }) {
  return <span className="dot" data-tone={tone} />;
}
