import type { ReactNode } from 'react';
import { stateOf, type QueryResult } from '../api/reads.js';
import type { ViewState } from '../api/view-state.js';
import { format } from '../time/time-format.js';
import { FailureNotice } from './failure-notice.js';
import { Notice } from './notice.js';
import { Loading } from './panel.js';
import { words } from './words.js';

interface NoticeProps {
  state: ViewState<unknown>;
  onRetry?: () => unknown;
}

/** Says why a view is forbidden, failed or stale. It shows nothing in the other states. */
export function StateNotice({ state, onRetry }: NoticeProps) {
  const lastKnown =
    state.kind === 'stale' &&
    !state.empty &&
    (state.asOf ? words.lastKnownAt(format.short(state.asOf)) : words.lastKnown);
  if (state.failure)
    return (
      <FailureNotice error={state.failure} onRetry={onRetry}>
        {lastKnown}
      </FailureNotice>
    );
  if (state.kind !== 'stale') return null;
  return (
    <Notice tone="warn" title={words.stale}>
      {lastKnown}
    </Notice>
  );
}

interface Content<Data> {
  /** Shown only when the service has just answered, and has nothing. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Draws a view in any of its states. */
export function StateView<Data>({
  state,
  onRetry,
  empty,
  children,
}: NoticeProps & Content<Data> & { state: ViewState<Data> }) {
  const hasContent = state.kind === 'ready' || (state.kind === 'stale' && !state.empty);
  return (
    <>
      <StateNotice state={state} onRetry={onRetry} />
      {state.kind === 'loading' && <Loading />}
      {state.kind === 'empty' && empty}
      {state.kind === 'stale' && <span hidden className="stale-below" />}
      {hasContent && children(state.data)}
    </>
  );
}

/** A `StateView` of a query. */
export function Answer<Data>({
  to,
  isEmpty,
  ...content
}: Content<Data> & { to: QueryResult<Data>; isEmpty?: (data: Data) => boolean }) {
  // A query that is being retried needs no button.
  return (
    <StateView state={stateOf(to, isEmpty)} onRetry={to.isFetching ? undefined : to.refetch} {...content} />
  );
}
