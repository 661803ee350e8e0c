import type { Span } from '@bls/protocol';
import { scaleTime, scaleUtc } from 'd3-scale';
import { createContext, useCallback, useState, type PropsWithChildren } from 'react';
import { Dot } from '../controls/index.js';
import { defineWords } from '../preferences/language.js';
import { format } from '../time/index.js';
import { useTimeCursor, type Pointing } from './time-cursor.js';
import './charts.css';

const PIXELS_PER_TICK = 110;

const words = defineWords({
  keys: [
    'Arrow keys move through time, with Shift they select, and Enter opens the moment or zooms to the selection.',
    '方向键在时间轴上移动，按住 Shift 可选择范围，回车打开该时刻或放大到所选范围。',
  ],
});

export interface Plot {
  span: Span;
  width: number;
  /** Pixels from the left edge. */
  x: (at: number) => number;
}

export const PlotContext = createContext({} as Plot);

export type Reading = [label: string, value: string, tone: string];

interface Props extends Pointing, PropsWithChildren {
  label: string;
  hint: string;
  /** What the data says of a moment, for the tooltip and for screen readers. */
  readingsAt: (at: number) => Reading[];
}

/** One time axis under any number of lanes: point to read, click to pick, drag to zoom. */
export function TimePlot({ children, ...props }: Props) {
  const { label, span } = props;
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const x = (format.isUtc() ? scaleUtc : scaleTime)([span.from, span.to], [0, width]);
  const ticks = x.ticks(Math.max(3, width / PIXELS_PER_TICK)).filter((tick) => !tick.getMilliseconds());
  const withSeconds = ticks.some((tick) => tick.getSeconds());
  return (
    <div className="time-plot" role="group" aria-label={label}>
      <div className="plot-area plot-grid" ref={measure} aria-hidden>
        {ticks.map(Number).map((tick) => (
          <span key={tick} style={{ left: x(tick) }}>
            {x(tick) > 16 && x(tick) < width - 16 && <time>{tickLabel(tick, withSeconds)}</time>}
          </span>
        ))}
      </div>
      <PlotContext value={{ span, width, x }}>
        <Pointer {...props} />
        {children}
      </PlotContext>
    </div>
  );
}

function tickLabel(at: number, withSeconds: boolean): string {
  const wall = format.wall(at);
  return wall.endsWith('T00:00:00.000') ? wall.slice(5, 10) : wall.slice(11, withSeconds ? 19 : 16);
}

/** A component of its own, so that moving the pointer does not render the lanes again. */
function Pointer({ label, readingsAt, hint, ...pointing }: Props) {
  const { cursor, timeAt, handlers } = useTimeCursor(pointing);
  const { at, anchor = at } = cursor ?? { at: 1 };
  const [left, right] = [Math.min(at, anchor), Math.max(at, anchor)];
  const readings = readingsAt(timeAt(at));
  const spoken = [format.short(timeAt(at)), ...readings.map(([name, value]) => `${name} ${value}`)];
  const heading = right > left ? format.between(timeAt(left), timeAt(right)) : spoken[0];
  const rows = readings.map(([name, value, tone]) => (
    <p key={name} className="line">
      <Dot tone={tone} /> {name} <span className="push">{value}</span>
    </p>
  ));
  return (
    <div
      {...handlers}
      className="plot-area plot-pointer"
      tabIndex={0}
      role="slider"
      aria-label={label}
      aria-description={words.keys}
      aria-valuenow={Math.round(at * 100)}
      aria-valuetext={cursor ? spoken.join(', ') : hint}
    >
      {cursor && (
        <div className="plot-selection" style={{ left: percent(left), width: percent(right - left) }} />
      )}
      {cursor && (
        <div className="plot-tooltip" data-flipped={at > 0.5} style={{ left: percent(at) }}>
          <strong>{heading}</strong>
          {right === left && rows}
          {right === left && <small>{hint}</small>}
        </div>
      )}
    </div>
  );
}

/** A share from 0 to 1, as a CSS length. */
export function percent(share: number): string {
  return `${100 * share}%`;
}
