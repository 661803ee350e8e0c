import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { messageOf, Refusal, type CommandRules, type OutgoingRequest } from '@bls/domain';
import { SIGNATURE_HEADERS, SIGNING_SECRET_PREFIX } from '@bls/protocol';
import { LRUCache } from 'lru-cache';

const MIN_KEY_BYTES = 16;

const contexts = new LRUCache<string, SecureContext>({
  max: 100,
  memoMethod: (pem) => createSecureContext({ ca: [...rootCertificates, pem] }),
});

/** Trusts private authorities beside the public ones. The file is read at each use, so it can rotate. */
export function trusting(caFile: string | undefined): SecureContext | undefined {
  if (caFile === undefined) return undefined;
  try {
    const pem = readFileSync(caFile, 'utf8');
    if (!pem.includes('-----BEGIN CERTIFICATE-----')) throw new Error('it holds no PEM certificate');
    return contexts.memo(pem);
  } catch (error) {
    const message = `The CA file ${caFile} (COMMAND_CA_FILE, or the project's caFile) cannot be used: ${messageOf(error)}.`;
    throw new Refusal('unavailable', 'bad-ca-file', message);
  }
}

export function signingKeys(secrets: CommandRules['signingSecrets']): Buffer[] {
  return secrets.map((secret) => {
    const encoded = secret.reveal().replace(new RegExp(`^${SIGNING_SECRET_PREFIX}`), '');
    const key = Buffer.from(encoded, 'base64');
    if (/^[A-Za-z\d+/]+=*$/.test(encoded) && key.length >= MIN_KEY_BYTES) return key;
    const message = `The signing secret ${JSON.stringify(secret)} must be ${SIGNING_SECRET_PREFIX} and ${MIN_KEY_BYTES} bytes or more in base64. Make one with: echo "${SIGNING_SECRET_PREFIX}$(openssl rand -base64 32)"`;
    throw new Refusal('unavailable', 'bad-signing-secret', message);
  });
}

/** Standard Webhooks. There is a signature for each key, so a target can change over at its own pace. */
export function signatureHeaders(
  { signingSecrets }: CommandRules,
  { commandId, body = '' }: OutgoingRequest,
) {
  const keys = signingKeys(signingSecrets);
  if (keys.length === 0) return undefined;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const sign = (key: Buffer) =>
    createHmac('sha256', key).update(`${commandId}.${timestamp}.${body}`).digest('base64');
  return {
    [SIGNATURE_HEADERS.id]: commandId,
    [SIGNATURE_HEADERS.timestamp]: timestamp,
    [SIGNATURE_HEADERS.signature]: keys.map((key) => `v1,${sign(key)}`).join(' '),
  };
}
