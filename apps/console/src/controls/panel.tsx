import type { PropsWithChildren, ReactNode } from 'react';

type Props = PropsWithChildren<{ title: string; actions?: ReactNode }>;

export function Panel({ title, actions, children }: Props) {
  return (
    <section className="panel" aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        {actions && <div className="row push">{actions}</div>}
      </header>
      {children}
    </section>
  );
}
