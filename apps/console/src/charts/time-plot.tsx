import type { Span } from '@bls/protocol';
import { scaleTime, scaleUtc } from 'd3-scale';
import { useCallback, useId, useState, type ReactNode } from 'react';
import { format } from '../time/index.js';
import { useTimeCursor } from './time-cursor.js';
import { words } from './words.js';
import './time-plot.css';

const PIXELS_PER_TICK = 110;

export interface Plot {
  span: Span;
  width: number;
  /** Pixels from the left edge. */
  x: (at: number) => number;
}

export interface Reading {
  label: string;
  value: string;
  tone: string;
}

interface Props {
  label: string;
  span: Span;
  step: number;
  /** What the data says of a moment, for the tooltip and for screen readers. */
  readingsAt: (at: number) => Reading[];
  hint: string;
  onPick: (at: number, top?: number) => void;
  onZoom: (span: Span) => void;
  children: (plot: Plot) => ReactNode;
}

/** One time axis under any number of lanes: point to read, click to pick, drag to zoom. */
export function TimePlot({ label, span, children, ...pointing }: Props) {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const scale = (format.isUtc() ? scaleUtc : scaleTime)([span.from, span.to], [0, width]);
  const ticks = scale.ticks(Math.max(3, width / PIXELS_PER_TICK)).map(Number);
  const withSeconds = ticks.some((tick) => tick % 60_000 !== 0);

  return (
    <div className="time-plot" role="group" aria-label={label}>
      <div className="plot-area plot-grid" ref={measure} aria-hidden>
        {ticks
          .filter((tick) => tick % 1000 === 0)
          .map((tick) => (
            <span key={tick} style={{ left: scale(tick) }}>
              {scale(tick) > 16 && scale(tick) < width - 16 && <span>{tickLabel(tick, withSeconds)}</span>}
            </span>
          ))}
      </div>
      <Pointer label={label} span={span} width={width} {...pointing} />
      {children({ span, width, x: scale })}
    </div>
  );
}

function tickLabel(at: number, withSeconds: boolean): string {
  const wall = format.wall(at);
  return wall.endsWith('T00:00:00.000') ? wall.slice(5, 10) : wall.slice(11, withSeconds ? 19 : 16);
}

/** A component of its own, so that moving the pointer does not render the lanes again. */
function Pointer({ label, readingsAt, hint, ...options }: Omit<Props, 'children'> & { width: number }) {
  const keysId = useId();
  const { cursor, timeAt, handlers } = useTimeCursor(options);
  const { at, anchor = at } = cursor ?? { at: 1 };
  const [left, right] = [Math.min(at, anchor), Math.max(at, anchor)];
  const readings = readingsAt(timeAt(at));
  return (
    <div
      {...handlers}
      className="plot-area plot-pointer"
      tabIndex={0}
      role="slider"
      aria-label={label}
      aria-describedby={keysId}
      aria-valuenow={Math.round(at * 100)}
      aria-valuetext={
        cursor
          ? [
              format.short(timeAt(at)),
              ...readings.map((reading) => `${reading.label} ${reading.value}`),
            ].join(', ')
          : hint
      }
    >
      <span id={keysId} hidden>
        {words.keys}
      </span>
      {cursor && (
        <>
          <div
            className="plot-selection"
            style={{ left: `${left * 100}%`, width: `${(right - left) * 100}%` }}
          />
          <div
            className="plot-tooltip"
            data-side={at > 0.5 ? 'left' : 'right'}
            style={{ left: `${at * 100}%` }}
          >
            <strong>
              {right > left ? format.between(timeAt(left), timeAt(right)) : format.short(timeAt(left))}
            </strong>
            {right === left &&
              readings.map((reading) => (
                <p key={reading.label}>
                  <span className="dot" data-tone={reading.tone} />
                  {reading.label}
                  <span className="push">{reading.value}</span>
                </p>
              ))}
            {right === left && <small>{hint}</small>}
          </div>
        </>
      )}
    </div>
  );
}
