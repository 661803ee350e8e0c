import type { Span } from '@bls/protocol';
import { useState, type ComponentProps, type KeyboardEvent, type PointerEvent } from 'react';
import { changeParams } from '../navigation/address.js';
import { rangeOf } from '../time/index.js';

/** A shorter drag, in pixels, is a click. */
const LEAST_DRAG = 6;

/** Where the viewer points, and where a selection began, as shares of the plot's width. */
interface Cursor {
  at: number;
  anchor?: number;
}

export interface Pointing {
  span: Span;
  /** How far an arrow key moves, in milliseconds. */
  step: number;
  /** `top` is where a pointer was, in pixels from the plot's upper edge. The keyboard gives none. */
  onPick: (at: number, top?: number) => void;
}

/** Pointing at a moment and zooming to a span, alike by mouse, touch and keyboard. */
export function useTimeCursor({ span, step, onPick }: Pointing) {
  const [cursor, setCursor] = useState<Cursor | null>(null);
  const timeAt = (share: number) => Math.round(span.from + share * (span.to - span.from));
  const within = (share: number) => Math.min(1, Math.max(0, share));
  const shareUnder = ({ clientX, currentTarget }: PointerEvent) =>
    within((clientX - currentTarget.getBoundingClientRect().left) / currentTarget.clientWidth);

  const finish = ({ at, anchor = at }: Cursor, leastShare: number, top?: number) => {
    setCursor({ at });
    if (Math.abs(at - anchor) < leastShare) onPick(timeAt(at), top);
    else changeParams(rangeOf({ from: timeAt(Math.min(at, anchor)), to: timeAt(Math.max(at, anchor)) }));
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const { at, anchor } = cursor ?? { at: 1 };
    const stride = step / (span.to - span.from);
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: at - stride,
      ArrowRight: at + stride,
      PageDown: at - 10 * stride,
      PageUp: at + 10 * stride,
      Home: 0,
      End: 1,
    };
    const target = targets[event.key];
    if (target !== undefined)
      setCursor({ at: within(target), anchor: event.shiftKey ? (anchor ?? at) : undefined });
    else if (event.key === 'Enter') finish({ at, anchor }, Number.EPSILON);
    else if (event.key === 'Escape') setCursor(null);
    else return;
    event.preventDefault();
  };

  const handlers: ComponentProps<'div'> = {
    onKeyDown,
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setCursor({ at: shareUnder(event), anchor: shareUnder(event) });
    },
    onPointerMove: (event) => setCursor({ at: shareUnder(event), anchor: cursor?.anchor }),
    onPointerUp(event) {
      const top = event.clientY - event.currentTarget.getBoundingClientRect().top;
      const leastShare = LEAST_DRAG / event.currentTarget.clientWidth;
      if (cursor?.anchor !== undefined) finish({ ...cursor, at: shareUnder(event) }, leastShare, top);
    },
    onPointerLeave: () => setCursor(null),
    onPointerCancel: () => setCursor(null),
    onBlur: () => setCursor(null),
  };
  return { cursor, timeAt, handlers };
}
