import { explain, type Explained } from '@bls/protocol';
import { CircleCheck, Info, OctagonAlert, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { language } from '../preferences/language.js';
import type { Tone } from './badge.js';

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  good: CircleCheck,
  warn: TriangleAlert,
  bad: OctagonAlert,
};

interface Props extends PropsWithChildren {
  tone?: Tone;
  title?: string;
  text?: string;
  /** What a service said. */
  quote?: string;
  why?: Explained['why'];
  action?: ReactNode;
}

export function Notice({ tone = 'warn', title, text, quote, why, action, children = text }: Props) {
  const Icon = ICONS[tone] ?? Info;
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div>
        {title && <strong>{title}</strong>}
        <div>
          <Reason reason={quote} why={why} /> {children}
        </div>
      </div>
      {action}
    </div>
  );
}

/** A service's reason, in the viewer's language. One with no code is quoted in its English. */
export function Reason({ reason, why, block }: Partial<Explained> & { block?: boolean }) {
  const [Tag, className] = block ? (['p', 'muted breakable'] as const) : (['span'] as const);
  if (!reason) return null;
  return (
    <Tag className={className} lang={why ? undefined : 'en'}>
      {explain({ reason, why }, language())}
    </Tag>
  );
}
