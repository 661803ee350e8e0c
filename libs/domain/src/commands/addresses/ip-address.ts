/** An address as 128 bits. IPv4 takes its IPv4-mapped place, so both spellings of it are one value. */
export type IpAddress = bigint;

export interface IpRange {
  first: IpAddress;
  last: IpAddress;
}

const IPV4_MAPPED = 0xffffn << 32n;
const OCTET = /^(0|[1-9]\d{0,2})$/;

/** Reads dotted IPv4, or IPv6 with or without brackets. */
export function parseIpAddress(text: string): IpAddress | null {
  if (text.includes(':')) return parseIpv6(text.replace(/^\[(.*)\]$/, '$1'));
  const octets = text.split('.');
  if (octets.length !== 4 || !octets.every((octet) => OCTET.test(octet) && Number(octet) < 256)) return null;
  return IPV4_MAPPED | octets.reduce((bits, octet) => (bits << 8n) | BigInt(octet), 0n);
}

/** Reads a CIDR range, or one address as a range of its own. */
export function parseIpRange(text: string): IpRange | null {
  const [, written = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = parseIpAddress(written);
  const width = written.includes(':') ? 128 : 32;
  const freeBits = width - Number(prefix ?? width);
  if (address === null || freeBits < 0) return null;
  const free = (1n << BigInt(freeBits)) - 1n;
  return { first: address & ~free, last: address | free };
}

export function inRange({ first, last }: IpRange, address: IpAddress): boolean {
  return first <= address && address <= last;
}

/** The IPv4 address in the low bits of another, as NAT64 carries it. */
export function embeddedIpv4(address: IpAddress): IpAddress {
  return IPV4_MAPPED | (address & 0xffffffffn);
}

function parseIpv6(text: string): IpAddress | null {
  const url = `http://[${text}]`;
  if (!/^[\da-f:.]+$/i.test(text) || !URL.canParse(url)) return null;
  const [head = [], tail = []] = new URL(url).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.reduce((bits, group) => (bits << 16n) | BigInt(`0x${group}`), 0n);
}
