import { hash } from 'node:crypto';
import { canonicalJson } from './canonical-json.js';

/** Approvals and idempotency keys store these, so the way to make one must not change. */
export function digestOf(value: unknown): string {
  return hash('sha256', canonicalJson(value));
}
