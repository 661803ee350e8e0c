import { useState, type PropsWithChildren, type ReactNode } from 'react';

export type Fact = [name: ReactNode, value: ReactNode];

/** Names and their values. A fact whose value is absent or empty is left out. */
export function Facts({ facts, className = 'facts' }: { facts: Fact[]; className?: string }) {
  const given = facts.filter(([, value]) => Boolean(value));
  return (
    <dl className={className}>
      {given.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The parts that are present, as one line. */
export function dotted(...parts: (string | number | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

interface DisclosureProps extends PropsWithChildren {
  summary: ReactNode;
  className?: string;
  startsOpen?: boolean;
}

/** Its content is drawn only while it is open, so that a long list of them stays quick. */
export function Disclosure({ summary, className = 'toggle', startsOpen, children }: DisclosureProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={className}>{summary}</summary>
      {open && children}
    </details>
  );
}
