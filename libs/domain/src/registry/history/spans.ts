import { UPTIME_BAR_LETTERS, type PastStatus, type Span, type StatusSpan } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { StatusChange } from '../state/stored-values.js';

const WORST_LAST: readonly PastStatus[] = ['unknown', 'idle', 'online', 'degraded', 'offline'];

/** Covers a period without a hole. Both `changes` and `blind` are in order of time. */
export function statusSpans(
  changes: readonly StatusChange[],
  blind: readonly Span[],
  period: Span,
): StatusSpan[] {
  const spans: StatusSpan[] = [];
  let reached = period.from;
  const extend = (until: Millis, status: PastStatus) => {
    const to = Math.min(until, period.to);
    if (to <= reached) return;
    const last = spans.at(-1);
    if (last?.status === status) last.to = to;
    else spans.push({ from: reached, to, status });
    reached = to;
  };

  let status: PastStatus = 'unknown';
  let next = 0;
  const followChanges = (until: Millis) => {
    for (let change = changes[next]; change && change[0] <= until; change = changes[++next]) {
      extend(change[0], status);
      status = change[1];
    }
    extend(until, status);
  };
  for (const { from, to } of blind) {
    followChanges(from);
    extend(to, 'unknown');
  }
  followChanges(period.to);
  return spans;
}

/** The share of known time since `from` that was not offline. */
export function uptimeSince(spans: readonly StatusSpan[], from: Millis): number | null {
  let [known, up] = [0, 0];
  for (const span of spans) {
    if (span.status === 'unknown' || span.status === 'idle' || span.to <= from) continue;
    const length = span.to - Math.max(span.from, from);
    known += length;
    if (span.status !== 'offline') up += length;
  }
  // Rounded down, so that any outage at all shows.
  return known === 0 ? null : Math.floor((up / known) * 1e6) / 1e6;
}

export function uptimeBar(spans: readonly StatusSpan[], { from, to }: Span, slices: number): string {
  const worst = new Array<PastStatus>(slices).fill('unknown');
  const sliceAt = (time: Millis) => ((time - from) * slices) / (to - from);
  for (const span of spans) {
    const rank = WORST_LAST.indexOf(span.status);
    for (let slice = Math.max(Math.floor(sliceAt(span.from)), 0); slice < sliceAt(span.to); slice++) {
      if (rank > WORST_LAST.indexOf(worst[slice] ?? 'offline')) worst[slice] = span.status;
    }
  }
  return worst.map((status) => UPTIME_BAR_LETTERS[status]).join('');
}
