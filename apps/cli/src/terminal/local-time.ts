import { MINUTE } from '@bls/domain';
import { iso } from '@bls/protocol';

/** `2026-03-01 16:15:00.250`, in the zone of the machine or of `TZ`. */
export function localTime(time: string | number, withMilliseconds = false): string {
  const instant = new Date(time);
  const shifted = iso(instant.getTime() - instant.getTimezoneOffset() * MINUTE);
  return shifted.slice(0, withMilliseconds ? 23 : 19).replace('T', ' ');
}
