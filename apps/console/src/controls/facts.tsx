import type { ReactNode } from 'react';

export type Fact = [name: ReactNode, value: ReactNode];

/** Names and their values. A fact whose value is absent or empty is left out. */
export function Facts({ facts, className = 'facts' }: { facts: Fact[]; className?: string }) {
  return (
    <dl className={className}>
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
