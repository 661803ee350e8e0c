import { withoutPrefixes } from '../envelopes/prefix.js';
import { findHeaderLevel } from '../formats/header-level.js';
import { findHeaderTime } from '../formats/header-time.js';

const HEADER_LENGTH = 200;
const LEVEL =
  /\b(?:error|erro?|eror|fatal|ftl|crit(?:ical)?|severe|fail|emerg(?:ency)?|alert|panic)\b|\[[EF][\] ]|错误|严重/i;
/** What is left of syslog's header in a message: the host, and the program with its process. */
const SYSLOG = /^[\w.-]+ ([\w./-]+)(?:\[\d+\]:?| \d+ \S+ -) /;
/** Ruby's logger starts with the level's letter. logcat and WebSphere put it after the numbers of the thread. */
const LETTER = /^[EF], (?=\[)|^[\d :.-]{18,50} [EF][ /]|^[EF]\/|^\[[^\]]{15,40}\] [\da-f]{8} /;
const KLOG = /^[EF]\d{4,8} [\d:.]+ +\d+ ([\w.-]+):\d+\] /;
const TOKEN = /\s*(\[[^\]]{0,120}\]|\([^)]{0,60}\)|[^\s[(|]+|\|)/y;
/** Separators, the numbers of processes and connections, and the names of threads. */
const NOISE = /^(?:[-|:：>\]]+|[\d#*]*[#*][\d:]+|main|(?=.*\d).*(?:[Tt]hread|exec|pool|[Ww]orker)-.*)$/;
/** A logger or a module. It is the same in every line of an error, and may be all that tells two errors apart. */
const SOURCE =
  /^\[? *((?!.*(?:main\b|thread|worker|pool|process))[a-z\u4e00-\u9fff][a-z_.$\u4e00-\u9fff-]{2,}) *\]?$/i;

/** The first line of a text without the time, level, thread and ids that a logger puts before the message. */
export function withoutHeader(first: string): string {
  const written = withoutPrefixes(first);
  if (KLOG.test(written)) return written.replace(KLOG, '$1] ');
  const line = written.replace(SYSLOG, '$1 ').replace(LETTER, '');
  const start = line.slice(0, HEADER_LENGTH);
  const level = LEVEL.exec(start);
  if (!level && !/^\[?\d\d/.test(start)) return line;
  const time = findHeaderTime(start);
  const levelEnd = level && findHeaderLevel(start, time) ? level.index + level[0].length : 0;
  const end = Math.max(levelEnd, time && time.start <= 1 ? time.end : 0);
  if (end === 0) return line;

  let [sources, at] = ['', 0];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < HEADER_LENGTH * 2; at = TOKEN.lastIndex) {
    const token = TOKEN.exec(line)?.[1];
    if (token === undefined) break;
    // TiDB and others put the message itself in brackets.
    const message =
      TOKEN.lastIndex > end && /^\s*\[(?:"(.+?)"\](.*)|([A-Z][a-z]+(?: [a-z]+)+)\]$)/.exec(line.slice(at));
    if (message) return sources + message.slice(1).join('');
    const isBracketed = /^[[(]/.test(token);
    // The level can be joined to the message, as in `ERROR:root:no rate`.
    if (!isBracketed && TOKEN.lastIndex - token.length < end && TOKEN.lastIndex > end) {
      TOKEN.lastIndex = end;
      continue;
    }
    const isProcess = /^\d+$/.test(token) && line.startsWith(' ---', TOKEN.lastIndex);
    if (TOKEN.lastIndex > end && !isBracketed && !isProcess && !NOISE.test(token)) break;
    const source = (isBracketed || token.includes('.')) && !LEVEL.test(token) && SOURCE.exec(token)?.[1];
    if (source) sources += `${source} `;
  }
  return sources + line.slice(at).replace(/^[\s:：]+/, '');
}
