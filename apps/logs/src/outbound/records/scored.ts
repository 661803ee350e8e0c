/** The reply of a sorted-set command `WITHSCORES`, in pairs. */
export function scored(reply: readonly string[]): [member: string, score: number][] {
  return Array.from({ length: reply.length / 2 }, (_, index) => [
    reply[2 * index] ?? '',
    Number(reply[2 * index + 1]),
  ]);
}
