import type { LineMetadata } from '../mapped-line.js';
import { textLine, type TextFormat } from './format.js';
import { pairsInText } from './key-values.js';

const TARGET = String.raw`(?<path>[^\s"?]+)(?:\?(?<query>[^\s"]*))?`;
const METHOD = '(?<method>GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)';
const REQUEST = String.raw`"${METHOD} ${TARGET} (?<protocol>HTTP/[\d.]+)"`;
const STATUS = String.raw`(?<status>[1-5]\d\d)`;

const COMBINED = new RegExp(
  String.raw`^(?:\S+:\d+ )?(?<client>\S+) \S+ (?<user>\S+) \[(?<time>[^\]]{11,35})\] "(?:(?<method>[A-Z]+) ${TARGET}(?: (?<protocol>[^"]*))?|[^"]*)" (?<status>\d{3}) (?<bytes>\d+|-)(?: "(?<referer>[^"]*)" "(?<userAgent>[^"]*)")?`,
);

/** The requests of other servers: Envoy and Django; HAProxy; Gin; morgan and Next.js. */
const OTHER_FORMS = [
  String.raw`${REQUEST} ${STATUS}\b`,
  String.raw`/\+?\d+ ${STATUS} \+?\d+ [^"]{1,500}${REQUEST}`,
  String.raw`\| ${STATUS} \|[^"]{1,80}\| ${METHOD} +"${TARGET}"`,
  String.raw`^ ?${METHOD} (?=/)${TARGET} ${STATUS}\b`,
].map((form) => new RegExp(form));
const ANY_METHOD = new RegExp(METHOD);

/** The common and combined formats of Apache, nginx and many more. They name no level. */
export const accessLog: TextFormat = (line) => {
  const match = line.head.includes('] "') ? COMBINED.exec(line.head) : null;
  if (!match?.groups) return null;
  const metadata = pairsInText(line.head.slice(match[0].length));
  return textLine(line, match.groups.time, withParts(metadata, match.groups));
};

/** Adds the parts of the request that a line of another format reports, if it reports one. */
export function addRequest(metadata: LineMetadata, head: string): void {
  if (!ANY_METHOD.test(head)) return;
  for (const form of OTHER_FORMS) {
    const parts = form.exec(head)?.groups;
    if (parts) return void withParts(metadata, parts);
  }
}

function withParts(metadata: LineMetadata, parts: Partial<Record<string, string>>): LineMetadata {
  for (const key in parts) {
    const value = parts[key];
    if (value && value !== '-' && key !== 'time') metadata[key] = value;
  }
  return metadata;
}
