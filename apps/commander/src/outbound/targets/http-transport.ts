import {
  Refusal,
  type AddressPolicy,
  type CommandRules,
  type CommandTransport,
  type Delivery,
  type Millis,
  type OutgoingRequest,
} from '@bls/domain';
import type { TargetOutcome } from '@bls/protocol';
import { currentRequestId } from '@bls/service-kit';
import { CertificateAuthorities, signatureHeaders, signingKeys } from './credentials.js';
import { Dialer, NotConnected, type Resolver } from './dialer.js';
import { exchange } from './exchange.js';

/** The early address check is kept short. `deliver` checks again when it connects. */
const ADDRESS_CHECK_TIMEOUT = 300;

export class HttpTransport implements CommandTransport {
  private readonly authorities = new CertificateAuthorities();
  private readonly dialer: Dialer;

  constructor(resolver?: Resolver) {
    this.dialer = new Dialer(resolver);
  }

  checkCredentials({ signingSecrets, caFile }: CommandRules): void {
    signingKeys(signingSecrets);
    this.authorities.contextFor(caFile);
  }

  async checkAddress(url: URL, policy: AddressPolicy): Promise<string | null> {
    const fault = await within(ADDRESS_CHECK_TIMEOUT, (deadline) =>
      this.dialer.allowedAddresses(url, policy, deadline),
    ).then(() => null, notSent);
    return fault?.outcome === 'address-not-allowed' ? fault.reason : null;
  }

  deliver(url: URL, request: OutgoingRequest, rules: CommandRules, replyLimit: number): Promise<Delivery> {
    return within(rules.timeout, async (deadline) => {
      const { commandId, method, body } = request;
      const requestId = currentRequestId();
      const headers = {
        accept: 'application/json, */*',
        'user-agent': 'bls-console',
        ...(requestId && { 'x-request-id': requestId }),
        ...request.headers,
        ...signatureHeaders(signingKeys(rules.signingSecrets), commandId, body ?? ''),
      };
      const socket = await this.open(url, rules, deadline);
      return exchange(socket, { url, method, headers, body, replyLimit, deadline });
    }).catch((error: unknown) => ({ kind: 'not-sent', ...notSent(error) }));
  }

  probe(url: URL, rules: CommandRules): Promise<{ outcome: TargetOutcome; reason: string } | null> {
    return within(rules.timeout, async (deadline) => {
      (await this.open(url, rules, deadline)).destroy();
      return null;
    }).catch(notSent);
  }

  private open(url: URL, { policy, caFile }: CommandRules, deadline: AbortSignal) {
    const context = url.protocol === 'https:' ? this.authorities.contextFor(caFile) : undefined;
    return this.dialer.open(url, policy, context, deadline);
  }
}

async function within<T>(length: Millis, work: (deadline: AbortSignal) => Promise<T>): Promise<T> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), length);
  try {
    return await work(deadline.signal);
  } finally {
    clearTimeout(timer);
  }
}

function notSent(error: unknown): { outcome: TargetOutcome; reason: string } {
  if (error instanceof NotConnected) return { outcome: error.outcome, reason: error.message };
  if (error instanceof Refusal) return { outcome: 'not-sent', reason: error.message };
  throw error;
}
