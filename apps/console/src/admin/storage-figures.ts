import { formatSize } from '@bls/protocol';
import { format, serverNow } from '../time/index.js';

export function formatBytes(bytes: number): string {
  return formatSize(bytes).replace(/[A-Z]/, ' $&');
}

/** 0 for no time. */
export function ageOf(time: string | null | undefined): number {
  return time ? Math.max(serverNow() - Date.parse(time), 1) : 0;
}

export function formatAge(age: number): string {
  return age > 0 ? format.length(age) : '–';
}
