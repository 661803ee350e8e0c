import { createHmac, timingSafeEqual } from 'node:crypto';
import { SIGNATURE_HEADERS, SIGNING_SECRET_PREFIX } from '@bls/protocol';

const TOLERANCE_SECONDS = 5 * 60;

export type Headers = Record<string, string | string[] | undefined>;

/** Why a request is not signed to the Standard Webhooks specification by one of the secrets, or null. */
export function signatureFault(
  secrets: string[],
  headers: Headers,
  body: Uint8Array | string,
): string | null {
  const [id, timestamp, signatures] = (['id', 'timestamp', 'signature'] as const).map((name) =>
    headers[SIGNATURE_HEADERS[name]]?.toString(),
  );
  if (!id || !timestamp || !signatures)
    return "The command is not signed: set this project's signing secret in the console's config file.";

  const offered = signatures.split(' ').map((signature) => Buffer.from(signature));
  const signed = secrets.some((secret) => {
    const key = Buffer.from(secret.trim().replace(SIGNING_SECRET_PREFIX, ''), 'base64');
    const digest = createHmac('sha256', key).update(`${id}.${timestamp}.`).update(body).digest('base64');
    const expected = Buffer.from(`v1,${digest}`);
    return (
      key.length > 0 &&
      offered.some((one) => one.length === expected.length && timingSafeEqual(one, expected))
    );
  });
  if (!signed) return "The signature does not match this instance's secret.";

  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS;
  return isFresh ? null : 'The signature is more than 5 minutes from our time: a replay, or a wrong clock.';
}
