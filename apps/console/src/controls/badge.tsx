import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = 'plain', icon: Icon, title, children }: Props) {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {Icon && <Icon />}
      <span className="clip">{children}</span>
    </span>
  );
}

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'command' | 'plain';
