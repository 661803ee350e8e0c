import { createHash, createHmac, randomUUID } from 'node:crypto';
import type { Stamps } from '@bls/domain';

/** `SERVICE_TOKEN` is the one secret that all replicas have and that Redis never sees. */
export function cryptoStamps(serviceToken: string | undefined): Stamps {
  return {
    unique: () => randomUUID().slice(-12),
    digest: (text) => createHash('sha256').update(text).digest('hex'),
    seal: (text) => (serviceToken ? createHmac('sha256', serviceToken).update(text).digest('hex') : null),
  };
}
