import { SECOND } from '@bls/protocol';
import { useNow } from './server-clock.js';
import { format } from './time-format.js';
import { words } from './words.js';

export function Moment({ at, full, text }: { at: number | string; full?: boolean; text?: string }) {
  return (
    <time dateTime={new Date(at).toISOString()} title={`${format.full(at)} ${format.zone(at)}`}>
      {text ?? (full ? format.full(at) : format.short(at))}
    </time>
  );
}

export function Ago({ at }: { at: number }) {
  const age = useNow(SECOND) - at;
  return <Moment at={at} text={age < SECOND ? words.justNow : words.ago(format.length(age))} />;
}
