import { request, type ClientRequest, type IncomingMessage } from 'node:http';
import {
  Refusal,
  type AddressPolicy,
  type CommandRules,
  type CommandTransport,
  type Delivery,
  type Millis,
  type OutgoingRequest,
  type TargetFault,
  type Ending,
} from '@bls/domain';
import { currentRequestId } from '@bls/service-kit';
import { signatureHeaders, signingKeys, trusting } from './credentials.js';
import { Dialer, NotConnected } from './dialer.js';

/** The early address check is kept short. `deliver` checks again when it connects. */
const ADDRESS_CHECK_TIMEOUT = 300;

export class HttpTransport implements CommandTransport {
  private readonly dialer = new Dialer();

  checkCredentials({ signingSecrets, caFile }: CommandRules): void {
    signingKeys(signingSecrets);
    trusting(caFile);
  }

  async checkAddress(url: URL, policy: AddressPolicy): Promise<string | null> {
    const check = (deadline: AbortSignal) => this.dialer.allowedAddresses(url, policy, deadline);
    const fault = await within(ADDRESS_CHECK_TIMEOUT, check).then(() => null, notSent);
    return fault?.outcome === 'address-not-allowed' ? fault.reason : null;
  }

  /** Each request has a connection of its own. A reused one can be reset unread, which would leave a command in doubt. */
  deliver(url: URL, outgoing: OutgoingRequest, rules: CommandRules, replyLimit: number): Promise<Delivery> {
    return within(rules.timeout, async (deadline) => {
      const { method, body } = outgoing;
      const requestId = currentRequestId();
      const headers = {
        host: url.host,
        accept: 'application/json, */*',
        'user-agent': 'bls-console',
        ...(requestId && { 'x-request-id': requestId }),
        ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
        ...outgoing.headers,
        ...signatureHeaders(rules, outgoing),
      };
      const socket = await this.dialer.open(url, rules, deadline);
      const options = { createConnection: () => socket, method, path: url.pathname + url.search, headers };
      try {
        return await readReply(request(options).end(body), replyLimit, deadline);
      } finally {
        socket.destroy();
      }
    }).catch((error: unknown) => ({ kind: 'not-sent', ...notSent(error) }));
  }

  probe(url: URL, rules: CommandRules): Promise<TargetFault | null> {
    const connect = async (deadline: AbortSignal) => (await this.dialer.open(url, rules, deadline)).destroy();
    return within(rules.timeout, connect).then(() => null, notSent);
  }
}

function readReply(sent: ClientRequest, limit: number, deadline: AbortSignal): Promise<Delivery> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let reply: IncomingMessage | undefined;
    const end = (ending: Ending, error?: NodeJS.ErrnoException) => {
      if (!reply) return resolve({ kind: 'unanswered', ...whyUnanswered(error) });
      const text = new TextDecoder().decode(Buffer.concat(chunks, Math.min(size, limit)));
      const { statusCode: httpStatus = 0, headers } = reply;
      resolve({ kind: 'answered', httpStatus, text, ending, location: headers.location });
    };
    deadline.addEventListener('abort', () => end('timed-out'));
    sent.on('error', (error) => end('cut', error));
    sent.on('response', (response) => {
      reply = response.on('end', () => end('whole')).on('error', () => end('cut'));
      response.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        if ((size += chunk.length) > limit) end('too-large');
      });
    });
  });
}

function whyUnanswered(error: NodeJS.ErrnoException | undefined): TargetFault {
  if (!error) return { outcome: 'timeout', reason: 'No answer came within the timeout.' };
  return error.code?.startsWith('HPE_')
    ? { outcome: 'not-http', reason: `The answer is not HTTP (${error.message}).` }
    : { outcome: 'connection-reset', reason: 'The connection was closed before any answer came.' };
}

/** Unlike `AbortSignal.timeout`, this lets go of a reply as soon as the work has ended. */
async function within<T>(length: Millis, work: (deadline: AbortSignal) => Promise<T>): Promise<T> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), length);
  return work(deadline.signal).finally(() => clearTimeout(timer));
}

function notSent(error: unknown): TargetFault {
  if (error instanceof NotConnected) return { outcome: error.outcome, reason: error.message };
  if (error instanceof Refusal) return { outcome: 'not-sent', reason: error.message };
  throw error;
}
