import ipaddr from 'ipaddr.js';

/** IPv4 takes its IPv4-mapped place, so both spellings of it are one value. */
export type IpAddress = ipaddr.IPv6;
export type IpRange = [network: IpAddress, prefixBits: number];

/** Reads dotted IPv4, or IPv6 with or without brackets. */
export function parseIpAddress(text: string): IpAddress | null {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return ipaddr.IPv4.parse(text).toIPv4MappedAddress();
  const bare = text.replace(/^\[(.*)\]$/, '$1');
  return ipaddr.IPv6.isValid(bare) && !bare.includes('%') ? ipaddr.IPv6.parse(bare) : null;
}

/** Reads a CIDR range, or one address as a range of its own. */
export function parseIpRange(text: string): IpRange | null {
  const [, written = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = parseIpAddress(written);
  const width = written.includes(':') ? 128 : 32;
  const freeBits = width - Number(prefix ?? width);
  return address === null || freeBits < 0 ? null : [address, 128 - freeBits];
}

/** The IPv4 address in the low bits of another, as NAT64 carries it. */
export function embeddedIpv4(address: IpAddress): IpAddress {
  return new ipaddr.IPv4(address.toByteArray().slice(12)).toIPv4MappedAddress();
}
