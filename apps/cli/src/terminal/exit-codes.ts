export const EXIT = {
  ok: 0,
  /** The work was refused or failed, or a check found a fault. */
  failed: 1,
  usage: 2,
  notAllowed: 3,
  unavailable: 4,
  /** A command may or may not have run. */
  unknown: 5,
  /** A halted rollout, or a command that awaits approval. */
  needsPerson: 6,
} as const;

export function exitCodeOfStatus(status: number | null): number {
  if (status === null || status >= 502) return EXIT.unavailable;
  if (status === 401 || status === 403) return EXIT.notAllowed;
  return status === 400 ? EXIT.usage : EXIT.failed;
}
