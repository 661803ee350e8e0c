import { CircleCheck, Info, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge.js';

const ICONS = {
  good: CircleCheck,
  warn: TriangleAlert,
  bad: OctagonAlert,
  busy: Info,
  command: Info,
  plain: Info,
};

interface Props {
  tone: Tone;
  title?: string;
  action?: ReactNode;
  /** What a service said, in its English. */
  quote?: string;
  children?: ReactNode;
}

export function Notice({ tone, title, action, quote, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div>
        {title && <strong>{title}</strong>}
        {quote && <div lang="en">{quote}</div>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
