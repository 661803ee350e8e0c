import { createHash } from 'node:crypto';
import type { ShippedStream } from '@bls/domain';

export const BATCH_ID_LENGTH = 16;

/** Names a posted batch. The body counts too, so that a key used again for other content loses none of it. */
export function batchId(idempotencyKey: string, body: Buffer, length: number): string {
  return createHash('sha256').update(idempotencyKey).update(body).digest('base64url').slice(0, length);
}

/** Shippers send no idempotency key. When an entry has its own time, the same body again can only be a retry. */
export function shippedBatchId(streams: readonly ShippedStream[], body: Buffer): string | undefined {
  const isTimed = streams.some(({ entries }) => entries.some(({ time }) => time !== null));
  return isTimed ? batchId('', body, BATCH_ID_LENGTH) : undefined;
}
