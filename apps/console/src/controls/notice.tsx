import { explain, type Explained } from '@bls/protocol';
import { CircleCheck, Info, OctagonAlert, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { language } from '../preferences/language.js';
import type { Tone } from './badge.js';
import { translatedDetail } from './refusal-words.js';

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
  code?: string;
  action?: ReactNode;
}

export function Notice({ tone = 'warn', title, text, quote, why, code, action, children = text }: Props) {
  const Icon = ICONS[tone] ?? Info;
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div>
        {title && <strong>{title}</strong>}
        <div>
          <Reason reason={quote} why={why} code={code} /> {children}
        </div>
      </div>
      {action}
    </div>
  );
}

type ReasonProps = Partial<Explained> & { code?: string; block?: boolean };

/** A service's reason in the viewer's language, by its `why` or its `code`. Any other is quoted in its English. */
export function Reason({ reason, why, code, block }: ReasonProps) {
  const [Tag, className] = block ? (['p', 'muted breakable'] as const) : (['span'] as const);
  if (!reason) return null;
  // A translation by code lacks the names and figures, so the English stays as its tooltip.
  const translated = translatedDetail(code);
  return (
    <Tag className={className} lang={(why ?? translated) ? undefined : 'en'} title={translated && reason}>
      {translated ?? explain({ reason, why }, language())}
    </Tag>
  );
}
