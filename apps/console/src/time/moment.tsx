import { useClockFace } from './clock-face.js';
import { SECOND } from './durations.js';
import { useNow } from './server-clock.js';
import { useTimeWords } from './words.js';

export function Moment({ at, full = false }: { at: number | string; full?: boolean }) {
  const face = useClockFace();
  return (
    <time dateTime={new Date(at).toISOString()} title={`${face.full(at)} ${face.zone}`}>
      {full ? face.full(at) : face.short(at)}
    </time>
  );
}

export function Ago({ at }: { at: number }) {
  const [face, words] = [useClockFace(), useTimeWords()];
  const age = useNow(SECOND) - at;
  return (
    <time dateTime={new Date(at).toISOString()} title={`${face.full(at)} ${face.zone}`}>
      {age < SECOND ? words.justNow : words.ago(face.length(age))}
    </time>
  );
}
