import { hash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return `bls_${randomBytes(24).toString('base64url')}`;
}

/** A fast hash is enough: a token is 192 random bits, not a password. */
export function hashToken(token: string): string {
  return `sha256:${hash('sha256', token)}`;
}
