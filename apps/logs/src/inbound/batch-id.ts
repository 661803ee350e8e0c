import { createHash } from 'node:crypto';

/** Names a posted batch. The body counts too, so that a key used again for other content loses none of it. */
export function batchId(idempotencyKey: string, body: Buffer, length: number): string {
  return createHash('sha256').update(idempotencyKey).update(body).digest('base64url').slice(0, length);
}
