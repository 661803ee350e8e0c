import { MINUTE } from '@bls/domain';

/** `2026-03-01 16:15:00.250`, in the zone of the machine or of `TZ`. */
export function localTime(time: string | number, precision: 'seconds' | 'milliseconds' = 'seconds'): string {
  const instant = new Date(time);
  const shifted = new Date(instant.getTime() - instant.getTimezoneOffset() * MINUTE);
  return shifted
    .toISOString()
    .slice(0, precision === 'seconds' ? 19 : 23)
    .replace('T', ' ');
}
