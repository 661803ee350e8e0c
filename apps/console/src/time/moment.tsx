import { useTimeFormat } from './time-format.js';
import { SECOND } from './durations.js';
import { useNow } from './server-clock.js';
import { useTimeWords } from './words.js';

export function Moment({ at, full = false }: { at: number | string; full?: boolean }) {
  const format = useTimeFormat();
  return (
    <time dateTime={new Date(at).toISOString()} title={`${format.full(at)} ${format.zone(at)}`}>
      {full ? format.full(at) : format.short(at)}
    </time>
  );
}

export function Ago({ at }: { at: number }) {
  const [format, words] = [useTimeFormat(), useTimeWords()];
  const age = useNow(SECOND) - at;
  return (
    <time dateTime={new Date(at).toISOString()} title={`${format.full(at)} ${format.zone(at)}`}>
      {age < SECOND ? words.justNow : words.ago(format.length(age))}
    </time>
  );
}
