import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { addressFault, hostFault, messageOf, type AddressPolicy, type CommandRules } from '@bls/domain';
import type { TargetOutcome } from '@bls/protocol';
import { trusting } from './credentials.js';

/** No connection was made, so nothing was sent. */
export class NotConnected extends Error {
  constructor(
    readonly outcome: TargetOutcome,
    reason: string,
  ) {
    super(reason);
  }
}

/** Opens connections, and only to addresses that a policy allows: the one that is checked is the one dialled. */
export class Dialer {
  /** Node has few threads for look-ups, so a name that hangs is given only one of them. */
  private readonly lookups = new Map<string, Promise<LookupAddress[]>>();

  constructor(private readonly resolve = (host: string) => lookup(host, { all: true })) {}

  async allowedAddresses(url: URL, policy: AddressPolicy, deadline: AbortSignal): Promise<LookupAddress[]> {
    const refused = hostFault(policy, url.hostname);
    if (refused !== null) throw new NotConnected('address-not-allowed', refused);
    const host = bareHost(url);
    if (isIP(host) !== 0) return [{ address: host, family: isIP(host) }];

    const found = await this.addressesOf(host, deadline);
    const faults = found.map(({ address }) => addressFault(policy, host, address));
    const allowed = found.filter((_, at) => faults[at] === null);
    if (allowed.length > 0) return allowed;
    throw new NotConnected('address-not-allowed', faults[0] ?? `${host} has no address.`);
  }

  async open(url: URL, { policy, caFile }: CommandRules, signal: AbortSignal): Promise<Socket> {
    const secure = url.protocol === 'https:';
    const secureContext = secure ? trusting(caFile) : undefined;
    const addresses = await this.allowedAddresses(url, policy, signal);
    const host = bareHost(url);
    const pinned: LookupFunction = (_host, _options, found) => setImmediate(found, null, addresses);
    const options = {
      host,
      port: Number(url.port || (secure ? 443 : 80)),
      lookup: pinned,
      autoSelectFamily: true,
    };
    const socket = secure
      ? connectTls({ ...options, secureContext, servername: isIP(host) === 0 ? host : undefined })
      : connect(options);
    let failure = connectFailure;
    socket.once('connect', () => (failure = handshakeFailure));
    await once(socket, secure ? 'secureConnect' : 'connect', { signal }).catch((error: Error) => {
      socket.destroy();
      if (!signal.aborted) throw failure(url, error);
      throw new NotConnected('unreachable', `No connection to ${url.host} was made within the timeout.`);
    });
    return socket;
  }

  private addressesOf(host: string, deadline: AbortSignal): Promise<LookupAddress[]> {
    const underWay = this.lookups.get(host) ?? this.resolve(host).finally(() => this.lookups.delete(host));
    this.lookups.set(host, underWay);
    return new Promise((resolve, reject) => {
      const unknown = (why: string) =>
        reject(new NotConnected('unknown-host', `The name ${host} was not found (${why}).`));
      deadline.addEventListener('abort', () => unknown('no answer from DNS within the timeout'));
      underWay.then(resolve, (error: NodeJS.ErrnoException) => unknown(error.code ?? messageOf(error)));
    });
  }
}

function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

function connectFailure({ host }: URL, { code, message }: NodeJS.ErrnoException): NotConnected {
  return code === 'ECONNREFUSED'
    ? new NotConnected('connection-refused', `${host} refused the connection: nothing listens on that port.`)
    : new NotConnected('unreachable', `${host} cannot be reached (${code ?? message}).`);
}

function handshakeFailure({ host }: URL, { code = '', message }: NodeJS.ErrnoException): NotConnected {
  return /^(ERR_SSL_|ECONNRESET|EPROTO|EPIPE)/.test(code)
    ? new NotConnected('unreachable', `The TLS handshake with ${host} failed (${code}). Does it speak HTTPS?`)
    : new NotConnected('bad-certificate', `The certificate of ${host} is not trusted: ${message}.`);
}
