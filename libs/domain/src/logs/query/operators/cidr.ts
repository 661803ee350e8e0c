import ipaddr from 'ipaddr.js';
import type { Operator } from './operator.js';
import { inField } from './text-operators.js';

/** Only an address that is written in full counts, because the library also reads `7` as `0.0.0.7`. */
const isAddress = (text: string) =>
  ipaddr.IPv4.isValidFourPartDecimal(text) || (text.includes(':') && ipaddr.IPv6.isValid(text));

/** `client:10.0.0.0/8`: the value is an address in the range. Throws when the range is none. */
export function cidr({ field, range }: { field: string; range: string }): Operator {
  const [network, bits] = ipaddr.parseCIDR(range);
  const holds = (text: string) => {
    const address =
      isAddress(text) && (network.kind() === 'ipv4' ? ipaddr.process(text) : ipaddr.parse(text));
    return address && address.kind() === network.kind() && address.match(network, bits);
  };
  return inField(field, { holds });
}
