import { isIP } from 'node:net';
import { parseIpAddress, parseIpRange } from '@bls/domain';
import { Agent, Dispatcher, ProxyAgent } from 'undici';

/**
 * For requests that leave the cluster. Follows `https_proxy`, `http_proxy` and `no_proxy`. Unlike undici's
 * `EnvHttpProxyAgent`, it reads a proxy with no scheme and address ranges, and a bad value fails only requests.
 */
export class ProxyAwareAgent extends Dispatcher {
  /** By proxy address; the empty text is the direct route. */
  private readonly agents = new Map<string, Dispatcher>();

  constructor(
    private readonly options: Pick<Agent.Options, 'maxResponseSize'>,
    private readonly environment = process.env,
  ) {
    super();
  }

  override dispatch(request: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    const uri = proxyFor(new URL(request.origin ?? ''), this.environment) ?? '';
    const agent =
      this.agents.get(uri) ?? (uri ? new ProxyAgent({ ...this.options, uri }) : new Agent(this.options));
    this.agents.set(uri, agent);
    return agent.dispatch(request, handler);
  }
}

/** The proxy's address, or undefined for a direct connection. */
export function proxyFor(target: URL, environment: NodeJS.ProcessEnv): string | undefined {
  const read = (name: string) => (environment[name] ?? environment[name.toUpperCase()] ?? '').trim();
  const setting = target.protocol === 'https:' && read('https_proxy') ? 'https_proxy' : 'http_proxy';
  const written = read(setting);
  const exceptions = read('no_proxy')
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
  if (written === '' || exceptions.some((entry) => exempts(entry, target))) return undefined;

  const address = written.includes('://') ? written : `http://${written}`;
  if (URL.canParse(address)) return address;
  // The value can hold a password, so it is not shown.
  throw new Error(`${setting} is not a proxy address. Write it as http://host:port.`);
}

/** An entry is `*`, a name that covers its subdomains, an address or a range, with an optional port. */
function exempts(entry: string, target: URL): boolean {
  if (entry === '*') return true;
  const [, pattern = entry, port] = (isIP(entry) ? null : /^(.+):(\d+)$/.exec(entry)) ?? [];
  if (port !== undefined && port !== (target.port || (target.protocol === 'https:' ? '443' : '80')))
    return false;

  const [address, range] = [parseIpAddress(target.hostname), parseIpRange(pattern)];
  if (address) return range !== null && address.match(range);
  return `.${target.hostname}`.endsWith(`.${pattern.replace(/^\*?\./, '')}`);
}
