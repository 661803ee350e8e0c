import { words } from './words.js';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';

interface PanelProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, actions, children }: PanelProps) {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <header className="row">
        <h2 id={id}>{title}</h2>
        {actions && <div className="row push">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, children }: EmptyProps) {
  return (
    <div className="empty">
      {Icon && <Icon />}
      <strong className="breakable">{title}</strong>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="empty" role="status">
      <LoaderCircle className="spin" />
      <span className="for-readers">{words.loading}</span>
    </div>
  );
}
