import { createHmac, randomUUID } from 'node:crypto';
import type { IdsAndSignatures } from '@bls/domain';

/** `SERVICE_TOKEN` is the one secret that all replicas have and that Redis never sees. */
export function cryptoIds(serviceToken: string | undefined): IdsAndSignatures {
  return {
    unique: () => randomUUID().slice(-12),
    sign: (text) => (serviceToken ? createHmac('sha256', serviceToken).update(text).digest('hex') : null),
  };
}
