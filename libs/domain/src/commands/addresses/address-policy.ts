import { embeddedIpv4, parseIpAddress, parseIpRange, type IpAddress, type IpRange } from './ip-address.js';

export type HostRule = { name: string } | { suffix: string } | { range: IpRange };

/** An address must pass every list of a policy. `setting` names the list in a refusal. */
export type AddressPolicy = readonly { setting: string; rules: readonly HostRule[] }[];

const ranges = (...written: string[]) => written.map(parseIpRange).filter((range) => range !== null);

/** Link-local, unspecified, multicast and broadcast, and the cloud metadata services that lie elsewhere. */
const NEVER = ranges(
  '169.254.0.0/16',
  'fe80::/10',
  '0.0.0.0/8',
  '::',
  '224.0.0.0/4',
  'ff00::/8',
  '255.255.255.255',
  '100.100.100.200',
  'fd00:ec2::254',
);
const NAT64 = ranges('64:ff9b::/96');
const LOOPBACK = ranges('127.0.0.0/8', '::1');

const within = (list: IpRange[], address: IpAddress) => list.some((range) => address.match(range));
const withoutRootDot = (host: string) => host.replace(/\.$/, '');

/** Reads a name, a `*.suffix`, an address or a CIDR range. */
export function parseHostRule(text: string): HostRule | null {
  const written = text.trim();
  const range = parseIpRange(written);
  if (range) return { range };

  const host = written.replace(/^\*\./, '');
  if (!/^[\p{L}\p{N}_-][\p{L}\p{N}_.-]*$/u.test(host) || !URL.canParse(`http://${host}`)) return null;
  const name = withoutRootDot(new URL(`http://${host}`).hostname);
  // A URL reads `10.1` as 10.0.0.1, which is hardly what its writer meant.
  if (parseIpAddress(name) !== null) return null;
  return host === written ? { name } : { suffix: `.${name}` };
}

/** Reads rules that commas, semicolons or blanks keep apart. */
export function parseHostRules(text: string): HostRule[] | null {
  const rules = text
    .split(/[\s,;，；]+/)
    .filter(Boolean)
    .map(parseHostRule);
  return rules.every((rule) => rule !== null) ? rules : null;
}

/** Whether a URL's host can only mean the machine that reads it. */
export function isLoopbackHost(host: string): boolean {
  const address = parseIpAddress(host);
  return address === null ? /(^|\.)localhost\.?$/.test(host) : within(LOOPBACK, address);
}

/** Why no address of a host could pass, or null. A host that fails here is not even looked up. */
export function hostFault(policy: AddressPolicy, host: string): string | null {
  if (parseIpAddress(host) !== null) return addressFault(policy, host, host);
  const refusing = policy.find(
    ({ rules }) => !rules.some((rule) => 'range' in rule || namesHost(rule, host)),
  );
  return refusing ? notListed(host, refusing.setting) : null;
}

/** Why a command may not go to `address`, which a URL's `host` resolved to; null when it may. */
export function addressFault(policy: AddressPolicy, host: string, address: string): string | null {
  const shown = host === address ? host : `${host} (${address})`;
  const ip = parseIpAddress(address);
  if (ip === null || within(NEVER, within(NAT64, ip) ? embeddedIpv4(ip) : ip)) {
    return `${shown} is a link-local, metadata or otherwise reserved address. No command goes there, whatever COMMAND_ALLOWED_HOSTS says.`;
  }
  // Whoever can add a name under a suffix could otherwise aim commands at the commander's own pod.
  const suffixCounts = !within(LOOPBACK, ip) || isLoopbackHost(host);
  const admits = (rule: HostRule) =>
    'range' in rule ? ip.match(rule.range) : namesHost(rule, host) && ('name' in rule || suffixCounts);
  const refusing = policy.find(({ rules }) => !rules.some(admits));
  return refusing ? notListed(shown, refusing.setting) : null;
}

function namesHost(rule: { name: string } | { suffix: string }, host: string): boolean {
  const name = withoutRootDot(host);
  return 'name' in rule ? name === rule.name : name.endsWith(rule.suffix);
}

function notListed(shown: string, setting: string): string {
  return `${shown} is not allowed by ${setting}. Add it there if commands may go to it.`;
}
