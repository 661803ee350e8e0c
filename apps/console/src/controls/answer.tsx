import type { MissingLines, Permission } from '@bls/protocol';
import { sum } from 'es-toolkit';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { useScope } from '../api/identity.js';
import type { ViewState } from '../api/view-state.js';
import { format } from '../time/time-format.js';
import { FailureNotice } from './failure-notice.js';
import { Notice } from './notice.js';
import { words } from './words.js';

/** Says why a view is forbidden, failed or stale. `hidden` means that its last answer is not on show. */
export function StateNotice({ state, hidden }: { state: ViewState<unknown>; hidden?: boolean }) {
  const { data, failure, asOf, retry, loading, current } = state;
  if (loading || current) return null;
  const lastKnown = !!data && !hidden && (asOf ? words.lastKnownAt(format.short(asOf)) : words.lastKnown);
  if (failure) return <FailureNotice error={failure} onRetry={retry} effect={lastKnown} />;
  return <Notice title={words.stale}>{lastKnown}</Notice>;
}

interface Props<Data> {
  to: ViewState<Data>;
  /** What to say of an answer that has nothing. It is shown only when the service has just answered. */
  empty?: (data: Data) => ReactNode;
  children: (data: Data) => ReactNode;
}

/** Draws a view in any of its states. */
export function Answer<Data>({ to: state, empty, children }: Props<Data>) {
  const nothing = state.data && empty?.(state.data);
  return (
    <>
      <StateNotice state={state} hidden={!!nothing} />
      {state.loading && <Loading />}
      {state.data && !state.current && <span hidden className="stale-below" />}
      {nothing ? state.current && nothing : state.data && children(state.data)}
    </>
  );
}

interface EmptyProps extends PropsWithChildren {
  icon?: LucideIcon;
  title: string;
  hint?: string;
  /** The permission that the view needs. It says when the viewer holds that for only some projects. */
  scope?: Permission | false;
}

export function Empty({ icon: Icon, title, hint, scope, children }: EmptyProps) {
  return (
    <div className="empty">
      {Icon && <Icon />}
      <strong className="breakable">{title}</strong>
      {hint && <p className="breakable">{hint}</p>}
      {scope && <ScopeNote of={scope} />}
      {children}
    </div>
  );
}

export function ScopeNote({ of }: { of: Permission }) {
  const scope = useScope(of);
  return scope && <p className="breakable">{words.scopeOnly(scope)}</p>;
}

export function Loading() {
  return (
    <div className="empty" role="status" aria-label={words.loading}>
      <LoaderCircle className="spin" />
    </div>
  );
}

/** Says that an answer lacks stored lines that could not be read. */
export function MissingNotice({ missing = [] }: { missing: MissingLines[] | undefined }) {
  const projects = [...new Set(missing.map(({ project }) => project))].join(', ');
  return projects && <Notice>{words.missing(sum(missing.map(({ count }) => count)), projects)}</Notice>;
}
