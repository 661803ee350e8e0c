import type { Span } from '@bls/protocol';
import type { CSSProperties, ReactNode } from 'react';
import type { Plot } from '../charts/time-plot.js';

interface Props {
  name: string;
  /** A second line under the name, such as the scale. */
  note?: string;
  /** Words in place of data. */
  blank?: string | false;
  kind: 'commands' | 'errors' | 'lines' | 'status' | 'instance';
  height?: number;
  children?: ReactNode;
}

export function Lane({ name, note, blank, kind, height, children }: Props) {
  return (
    <div className="lane" data-kind={kind}>
      <div className="lane-name">
        <span className="clip" title={name}>
          {name}
        </span>
        {note && <small>{note}</small>}
      </div>
      <div className="lane-track" style={{ height }}>
        {blank && <span className="lane-blank">{blank}</span>}
        {children}
      </div>
    </div>
  );
}

/** Where a period of time lies in a lane. However short, it stays wide enough to see. */
export function placed({ x, span }: Plot, { from, to }: Span): CSSProperties & { width: number } {
  const [left, right] = [x(Math.max(from, span.from)), x(Math.min(to, span.to))];
  return { left, width: Math.max(2, right - left) };
}
