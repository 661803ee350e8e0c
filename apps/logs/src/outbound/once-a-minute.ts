import { MINUTE } from '@bls/domain';

/** For faults that repeat many times a second while they last. The causes must be few. */
export function onceAMinute(): (cause: string) => boolean {
  const toldAt = new Map<string, number>();
  return (cause) => {
    if (Date.now() - (toldAt.get(cause) ?? 0) < MINUTE) return false;
    toldAt.set(cause, Date.now());
    return true;
  };
}
