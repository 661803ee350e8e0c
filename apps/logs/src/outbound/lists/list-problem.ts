import { Refusal } from '@bls/domain';
import { logListKey } from '@bls/protocol';

export function listProblem(project: string, keyType: string): Refusal | null {
  if (keyType === 'list' || keyType === 'none') return null;
  const message = `The Redis key ${logListKey(project)} is a ${keyType}, not a list. Rename or delete it, and fix whatever wrote it.`;
  return new Refusal('conflict', 'wrong-key-type', message);
}
