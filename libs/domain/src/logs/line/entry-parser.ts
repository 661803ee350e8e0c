import { plainText } from './colour.js';
import { bodyOf, programOf, type Entry } from './entry.js';
import type { Envelope } from './envelopes/envelope.js';
import { parseMerged } from './envelopes/json-envelope.js';
import { SYSLOG_START } from './envelopes/prefix.js';
import { hasPodMetadata } from './envelopes/workload.js';
import { failedRequestOf } from './field-names.js';
import { accessLog } from './formats/access-log.js';
import { endOfFirstLine, type TextFormat, type TextLine } from './formats/format.js';
import { leadingLevel } from './formats/header-level.js';
import { parseJson } from './formats/json.js';
import { pairsInText } from './formats/key-values.js';
import { logfmt } from './formats/logfmt.js';
import { freeText } from './formats/text.js';
import { userPattern } from './formats/user-pattern.js';
import { levelOfPriority } from './levels.js';
import type { LineClock } from './line-clock.js';
import { newLine, type MappedLine, type ParsedLine } from './mapped-line.js';
import { addFields, addUnshown } from './metadata.js';
import { reportsException } from './multiline/trace-lines.js';

/** Finds the time, level, message and fields of entries that are out of their envelopes. */
export class EntryParser {
  private readonly patterns: TextFormat[];

  constructor(
    private readonly clock: LineClock,
    patterns: readonly string[],
  ) {
    this.patterns = patterns.map(userPattern);
  }

  /** What one line says by itself, whatever its envelopes say. */
  parse(entry: Entry): ParsedLine {
    return (entry.parsed ??= this.read(entry, ''));
  }

  /** The event that these whole lines make. The first one's time, level and fields win over its envelopes'. */
  lineOf(lines: readonly Entry[], arrivedAt?: number): MappedLine {
    const first = lines[0] as Entry;
    const rest = lines.length === 1 ? '' : continuationOf(lines);
    const line = rest === '' ? this.parse(first) : this.read(first, rest);
    const isFailure = line.level === null && reportsFailure(line, bodyOf(first), rest);
    for (let at = first.envelopes.length - 1; at >= 0; at--)
      this.inherit(line, (first.envelopes[at] as Envelope).outer);
    line.level ??= isFailure ? 'error' : 'info';
    if (line.vagueTime !== undefined) line.time ??= this.clock.read(line.vagueTime, arrivedAt);
    return line as MappedLine;
  }

  /** `rest` is the event's other lines, each after a line break. */
  private read(entry: Entry, rest: string): ParsedLine {
    const { fields, cut, prefix } = entry;
    if (fields) {
      const parse = hasPodMetadata(fields) ? parseMerged : parseJson;
      const line = parse(fields, entry.text.trim(), cut, this.clock);
      if (rest !== '') line.message += rest;
      return line;
    }

    const text = entry.text.slice(entry.text[0] === '\uFEFF' ? 1 : 0).trimEnd() + rest;
    const end = endOfFirstLine(text);
    const head = plainText(end < 0 ? text : text.slice(0, end).trimEnd());
    const line: TextLine = { text, head, cut, clock: this.clock };
    for (const format of this.patterns) {
      const parsed = format(line);
      if (parsed) return parsed;
    }
    return prefix
      ? this.readPrefixed(prefix, text, rest)
      : (logfmt(line) ?? accessLog(line) ?? freeText(line));
  }

  private readPrefixed({ text, parts, body }: NonNullable<Entry['prefix']>, whole: string, rest: string) {
    const line = this.read(body, rest);
    if (!bodyOf(body).fields && line.wholeText === undefined) line.message = whole.replace(SYSLOG_START, '');
    else addUnshown(line, { '': text });
    // Syslog gives all of a program's output one priority, also its crash.
    if (rest !== '' && line.level === null && reportsException(bodyOf(body).text + rest)) {
      line.level = 'error';
      line.isLevelWeak = false;
    }

    const { time, priority, pod, container } = parts;
    if (time && !body.fields && line.level === null) line.level = leadingLevel(body.text);
    const outer = newLine('', false, pod ? { pod, container } : pairsInText(text));
    if (priority) outer.level = levelOfPriority(Number(priority));
    this.clock.stamp(outer, time);
    this.inherit(line, outer);
    return line;
  }

  private inherit(line: ParsedLine, outer: ParsedLine): void {
    line.id ??= outer.id;
    this.clock.inherit(line, outer);
    if (outer.level !== null && (line.level === null || line.isLevelWeak)) {
      line.level = outer.level;
      line.isLevelWeak = false;
    }
    addFields(line, outer.metadata);
    if (outer.shared && addFields(line, outer.shared)) line.shared ??= outer.shared;
    if (outer.unshown) for (const fields of outer.unshown) addUnshown(line, fields);
    if (outer.message !== '' && outer.message !== line.message) addUnshown(line, { message: outer.message });
  }
}

/** An event's first line keeps its prefix, and the others lose it. */
function continuationOf([first, ...others]: readonly Entry[]): string {
  const repeatsPrefix = (line: Entry) => first?.prefix && programOf(line) === programOf(first);
  return others
    .map((line) => `\n${(repeatsPrefix(line) ? bodyOf(line) : line).text.trimEnd()}`)
    .join('')
    .trimEnd();
}

/** A line that names no level is an error when it reports AWS Lambda's error, an exception, a crash or a 5xx. */
function reportsFailure(line: ParsedLine, body: Entry, rest: string): boolean {
  if (line.metadata.errorType && line.metadata.errorMessage) return true;
  return (!body.fields && reportsException(body.text + rest)) || failedRequestOf(line.metadata) !== null;
}
