import { MASK } from '@bls/protocol';
import { textMasksOf } from './text-masks.js';

/** The credential masks of log lines, for what else is shown to viewers. */
export const credentialMasks = textMasksOf({ secrets: true, fields: [], kinds: [], patterns: [] });

/** A JSON value with its credentials masked. It is the same value when it holds none. */
export function withoutCredentials<Value>(value: Value): Value {
  const text = JSON.stringify({ value });
  const masked = credentialMasks.mask(text);
  if (masked === text) return value;
  try {
    return (JSON.parse(masked) as { value: Value }).value;
  } catch {
    // One odd value must not break the whole list that it is shown in.
    return { omitted: MASK } as Value;
  }
}
