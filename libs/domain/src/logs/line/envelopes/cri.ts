import type { LineClock } from '../line-clock.js';
import { newLine } from '../mapped-line.js';
import { withoutLineEnd, type Envelope } from './envelope.js';

const HEADER = /^(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)) (stdout|stderr) ([PF])(?::\w+)*(?: |$)/;

/** 0 for a text that is not a CRI entry. */
export function criHeaderLength(text: string): number {
  return HEADER.exec(text)?.[0].length ?? 0;
}

/** `2026-03-21T08:15:32.456100200Z stdout F …`, as containerd and CRI-O write a container's log file. */
export function unwrapCri(text: string, clock: LineClock): Envelope | null {
  const match = HEADER.exec(text);
  if (!match) return null;
  const { 0: header, 1: time, 2: stream = '', 3: tag } = match;
  const outer = newLine('', false, { stream });
  clock.stamp(outer, time);
  return { text: withoutLineEnd(text.slice(header.length)), partial: tag === 'P', source: stream, outer };
}
