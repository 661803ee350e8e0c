import { chunk } from 'es-toolkit';

/** The reply of a sorted-set command `WITHSCORES`, in pairs. */
export function scored(reply: readonly string[]): [member: string, score: number][] {
  return chunk(reply, 2).map(([member = '', score]) => [member, Number(score)]);
}
