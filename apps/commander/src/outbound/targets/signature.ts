import { createHmac } from 'node:crypto';
import { Refusal, type CommandRules } from '@bls/domain';
import { SIGNATURE_HEADERS, SIGNING_SECRET_PREFIX } from '@bls/protocol';

const MIN_KEY_BYTES = 16;

export function signingKeys(secrets: CommandRules['signingSecrets']): Buffer[] {
  return secrets.map((secret) => {
    const written = secret.reveal();
    const encoded = written.startsWith(SIGNING_SECRET_PREFIX)
      ? written.slice(SIGNING_SECRET_PREFIX.length)
      : written;
    const key = Buffer.from(encoded, 'base64');
    if (/^[A-Za-z\d+/]+=*$/.test(encoded) && key.length >= MIN_KEY_BYTES) return key;
    const message = `The signing secret ${JSON.stringify(secret)} must be ${SIGNING_SECRET_PREFIX} and ${MIN_KEY_BYTES} bytes or more in base64. Make one with: echo "${SIGNING_SECRET_PREFIX}$(openssl rand -base64 32)"`;
    throw new Refusal('unavailable', 'bad-signing-secret', message);
  });
}

/** Standard Webhooks. There is a signature for each key, so a target can change over at its own pace. */
export function signatureHeaders(
  keys: readonly Buffer[],
  commandId: string,
  body: string,
): Record<string, string> {
  if (keys.length === 0) return {};
  const timestamp = String(Math.floor(Date.now() / 1000));
  const sign = (key: Buffer) =>
    createHmac('sha256', key).update(`${commandId}.${timestamp}.${body}`).digest('base64');
  return {
    [SIGNATURE_HEADERS.id]: commandId,
    [SIGNATURE_HEADERS.timestamp]: timestamp,
    [SIGNATURE_HEADERS.signature]: keys.map((key) => `v1,${sign(key)}`).join(' '),
  };
}
