import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { messageOf, Refusal, type CommandRules } from '@bls/domain';
import { SIGNATURE_HEADERS, SIGNING_SECRET_PREFIX } from '@bls/protocol';

const MIN_KEY_BYTES = 16;

/** Private authorities, trusted beside the public ones. A file is read at each use, so it can rotate. */
export class CertificateAuthorities {
  private readonly contexts = new Map<string, { pem: string; context: SecureContext }>();

  contextFor(caFile: string | undefined): SecureContext | undefined {
    if (caFile === undefined) return undefined;
    const pem = read(caFile);
    let known = this.contexts.get(caFile);
    if (known?.pem !== pem) {
      known = { pem, context: createSecureContext({ ca: [...rootCertificates, pem] }) };
      this.contexts.set(caFile, known);
    }
    return known.context;
  }
}

function read(caFile: string): string {
  try {
    const pem = readFileSync(caFile, 'utf8');
    if (!pem.includes('-----BEGIN CERTIFICATE-----')) throw new Error('it holds no PEM certificate');
    return pem;
  } catch (error) {
    const message = `The CA file ${caFile} (COMMAND_CA_FILE, or the project's caFile) cannot be used: ${messageOf(error)}.`;
    throw new Refusal('unavailable', 'bad-ca-file', message);
  }
}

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
