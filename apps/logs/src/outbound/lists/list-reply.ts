import { cutToLimit, packLines, Refusal, type PackedLines } from '@bls/domain';
import { logListKey } from '@bls/protocol';

export function packRead(lines: readonly Uint8Array[]): PackedLines {
  return packLines(lines.map(cutToLimit));
}

export function listProblem(project: string, keyType: string): Refusal | null {
  if (keyType === 'list' || keyType === 'none') return null;
  const message = `The Redis key ${logListKey(project)} is a ${keyType}, not a list. Rename or delete it, and fix whatever wrote it.`;
  return new Refusal('conflict', 'wrong-key-type', message);
}
