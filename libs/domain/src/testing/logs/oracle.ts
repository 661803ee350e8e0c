import { decimalNumber, quantityOf, type QueryNode, type QueryTerm } from '@bls/protocol';
import ipaddr from 'ipaddr.js';
import { errorGroupOf } from '../../logs/line/errors/error-group.js';
import { instanceOf, isFields, versionOf } from '../../logs/line/field-names.js';
import { levelNamed } from '../../logs/line/levels.js';
import type { MappedLine } from '../../logs/line/mapped-line.js';
import { compilePattern } from '../../logs/line/pattern.js';
import { searchableText } from '../../logs/line/searchable-text.js';
import { pathPattern } from '../../logs/query/columns/field-name.js';
import { addHash, hashOfValue } from '../../logs/query/aggregate/distinct-values.js';
import { addNumber } from '../../logs/query/aggregate/number-summary.js';
import {
  noMeasures,
  type AggregateQuestion,
  type FieldTally,
  type GroupKey,
  type PartialAggregate,
  type PartialRow,
} from '../../logs/query/aggregate/partial-aggregate.js';
import { DERIVED } from '../../logs/query/columns/field-reader.js';
import type { LogFilter } from '../../logs/query/filter/log-filter.js';
import { isWordPartAt } from '../../logs/storage/segments/characters.js';
import { escapePattern } from '../../text/index.js';

// What a filter and an aggregate mean, worked out line by line in the plainest way. The product's answers are compared with it.

export interface OracleLine {
  project: string;
  arrivedAt: number;
  mapped: MappedLine;
  /** What a line shows for `template` and `address` when it has no such field. */
  fromMessage?: Map<string, string[]>;
}

type Entry = [path: string, value: unknown];

const numberIn = (text: string) => quantityOf(searchableText(text).trim());
const isScalar = ([, value]: Entry) => !isFields(value);
const isNamed = (field: string, path: string) => pathPattern(field).test(searchableText(path));

/** Every value with its path, objects too. A list's items are values. */
function entriesOf(value: unknown, path = ''): Entry[] {
  if (Array.isArray(value)) return value.flatMap((item) => entriesOf(item, path));
  const inner = isFields(value)
    ? Object.entries(value).flatMap(([key, each]) => entriesOf(each, `${path}.${key}`))
    : [];
  return path === '' ? inner : [[path, value], ...inner];
}

function ownPart({ mapped }: OracleLine, field: string): string[] {
  const part = (['id', 'level', 'message'] as const).find((each) => each === field.toLowerCase());
  return part && mapped[part] !== null ? [mapped[part]] : [];
}

function extracted({ mapped }: OracleLine, { extract }: LogFilter): Entry[] {
  const groups =
    extract === undefined ? null : compilePattern(extract).groups(searchableText(mapped.message));
  return entriesOf(groups ?? {}).filter(([, text]) => text !== '');
}

/** The values that `by` and `:=` read. */
function shown(line: OracleLine, field: string, filter: LogFilter): string[] {
  const { mapped } = line;
  const derived = new Map<string, () => string | null | undefined>([
    [DERIVED.errorGroup, () => errorGroupOf(mapped)?.id],
    [DERIVED.instance, () => instanceOf(mapped.metadata)],
    [DERIVED.version, () => versionOf(mapped.metadata)],
    ['project', () => line.project],
  ]).get(field.toLowerCase() === 'project' ? 'project' : field);
  if (derived) return [derived() ?? []].flat();
  const named = (entries: Entry[]) =>
    entries.filter((entry) => isScalar(entry) && entry[1] !== null && isNamed(field, entry[0]));
  const own = [...ownPart(line, field), ...named(extracted(line, filter)).map(([, text]) => String(text))];
  if (own.length > 0) return own;
  const entries = named(entriesOf(mapped.metadata));
  if (entries.length === 0) return line.fromMessage?.get(field.toLowerCase()) ?? [];
  const rank = (path: string) => 2 * path.length + Number(path !== `.${field}`);
  const [best] = entries.map(([path]) => path).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  return entries.filter(([path]) => path === best).map(([, value]) => String(value));
}

function holds(term: QueryTerm, line: OracleLine, filter: LogFilter): boolean {
  const { message, metadata, unshown, level } = line.mapped;
  const entries = [...entriesOf(metadata), ...entriesOf(unshown ?? [])];
  const keysOf = (value: unknown): string[] =>
    Array.isArray(value)
      ? value.flatMap(keysOf)
      : isFields(value)
        ? [...Object.keys(value), ...keysOf(Object.values(value))]
        : [];
  const keys = keysOf([metadata, unshown]).filter((key) => key !== '');
  const valuesOf = (field: string) => [
    ...ownPart(line, field),
    ...[...entries, ...extracted(line, filter)]
      .filter(([path]) => isNamed(field, path))
      .map(([, value]) => value),
  ];
  const textsOf = (field: string | null) =>
    (field === null ? [message, ...keys, ...entries.map(([, value]) => value)] : valuesOf(field))
      .filter((value) => !isFields(value))
      .map((value) => searchableText(String(value)));
  const literal = (text: string) => escapePattern(searchableText(text));
  const has = (field: string | null, pattern: string) =>
    textsOf(field).some((text) => new RegExp(pattern, 'is').test(text));
  const hasPhrase = (phrase: string) =>
    textsOf(null).some((text) => {
      const splits = (at: number) => isWordPartAt(text, at - 1) && isWordPartAt(text, at);
      const starts = [...text.matchAll(new RegExp(`(?=${literal(phrase)})`, 'gi'))].map(({ index }) => index);
      return starts.some((at) => !splits(at) && !splits(at + searchableText(phrase).length));
    });

  switch (term.kind) {
    case 'substring':
      return has(null, literal(term.text));
    case 'phrase':
      return hasPhrase(term.text);
    case 'exact':
      return shown(line, term.field, filter).includes(term.text);
    case 'valued':
      return shown(line, term.field, filter).length > 0;
    case 'exists':
      return valuesOf(term.field).some((value) => value !== null);
    case 'wildcard': {
      const pattern = term.parts.map(literal).join('.*');
      return has(term.field, term.field === null ? pattern : `^${pattern}$`);
    }
    case 'regex':
      return textsOf(term.field).some((text) =>
        compilePattern(searchableText(term.source), { ignoreCase: true }).test(text),
      );
    case 'compare':
      return textsOf(term.field).some((text) => {
        const difference = (numberIn(text) ?? NaN) - term.number;
        return (
          (term.operator.includes('=') && difference === 0) ||
          (term.operator[0] === '<' ? difference < 0 : difference > 0)
        );
      });
    case 'cidr':
      return textsOf(term.field).some((text) => {
        const [network, bits] = ipaddr.parseCIDR(term.range);
        if (!ipaddr.IPv4.isValidFourPartDecimal(text) && !(text.includes(':') && ipaddr.isValid(text)))
          return false;
        return [ipaddr.parse(text), ipaddr.process(text)].some(
          (each) => each.kind() === network.kind() && each.match(network, bits),
        );
      });
    case 'field': {
      const { field, text, typed, inPart } = term;
      const isWritten = (written: string) => (inPart ? has(null, literal(written)) : hasPhrase(written));
      const isLevel = field.toLowerCase() === 'level' && levelNamed(searchableText(text)) === level;
      const number = decimalNumber(text);
      const isRespelt =
        number !== null &&
        String(number) !== text &&
        textsOf(field).map(numberIn).includes(number) &&
        has(null, `^${literal(text)}$`);
      return (
        has(field, `^${literal(text)}$`) ||
        isWritten(`${field}:${text}`) ||
        isWritten(typed) ||
        isLevel ||
        isRespelt
      );
    }
  }
}

const timeOf = ({ mapped, arrivedAt }: OracleLine, { byArrival }: LogFilter) =>
  byArrival ? arrivedAt : (mapped.time ?? arrivedAt);

export function oracleMatches(line: OracleLine, filter: LogFilter): boolean {
  const passes = (node: QueryNode): boolean => {
    if (node.kind === 'not') return !passes(node.operand);
    if (!('operands' in node)) return holds(node, line, filter);
    return node.kind === 'and' ? node.operands.every(passes) : node.operands.some(passes);
  };
  const { terms, levels, from, to, errorGroup } = filter;
  const inGroup = errorGroup === undefined || errorGroupOf(line.mapped)?.id === errorGroup;
  return (
    timeOf(line, filter) >= from &&
    timeOf(line, filter) <= to &&
    levels.includes(line.mapped.level) &&
    inGroup &&
    terms.every(passes)
  );
}

/** Takes lines that match, oldest first. It gives a row for each line and group, and leaves the merging to the caller. */
export function oracleAggregate<Line extends OracleLine>(
  lines: readonly Line[],
  filter: LogFilter,
  question: AggregateQuestion,
): PartialAggregate & { samples: Line[] } {
  const { by, step, numbers, distinct } = question;
  const rows: PartialRow[] = [];
  const samples = new Map<string, Line>();
  const valueCounts = new Map<string, number[]>();
  const fields = new Map<string, FieldTally & { values: Map<string, number> }>();
  for (const line of lines) {
    const [time, read] = [timeOf(line, filter), (field: string) => shown(line, field, filter)];
    const keys = by.reduce<GroupKey[]>(
      (before, field) =>
        before.flatMap((key) =>
          (read(field).length > 0 ? [...new Set(read(field))] : [null]).map((text) => [...key, text]),
        ),
      [[]],
    );
    for (const key of keys) {
      const start =
        step === null ? 0 : Math.floor((question.stepsByArrival ? line.arrivedAt : time) / step) * step;
      const row = {
        ...noMeasures(question),
        key,
        start,
        count: 1,
        earliest: time,
        latest: time,
        firstArrival: line.arrivedAt,
      };
      row.numbers.forEach((summary, at) => {
        for (const number of read(numbers[at]?.field ?? '').map(numberIn))
          if (number !== null) addNumber(summary, number);
      });
      row.distinct.forEach((values, at) =>
        read(distinct[at] ?? '').forEach((text) => addHash(values, hashOfValue(text))),
      );
      rows.push(row);
    }
    const counts = question.values?.map(
      ({ field, text }, at) =>
        (valueCounts.get(line.project)?.[at] ?? 0) + Number(read(field).includes(text)),
    );
    if (counts) valueCounts.set(line.project, counts);
    if (question.samples) samples.set(JSON.stringify([line.project, keys[0]?.[0]]), line);

    const own = [...entriesOf(line.mapped.metadata), ...extracted(line, filter)].filter(
      (entry) => isScalar(entry) && entry[1] !== null && !/^\.(?:level)?$/i.test(entry[0]),
    );
    const all: Entry[] = question.fields ? [['.level', line.mapped.level], ...own] : [];
    for (const path of new Set(all.map(([each]) => each))) {
      const field = fields.get(path.slice(1)) ?? {
        count: 0,
        numeric: true,
        values: new Map<string, number>(),
      };
      fields.set(path.slice(1), field);
      field.count++;
      for (const text of new Set(all.filter(([each]) => each === path).map(([, value]) => String(value)))) {
        field.numeric &&= numberIn(text) !== null;
        if (text.length <= 200) field.values.set(text, (field.values.get(text) ?? 0) + 1);
      }
    }
  }
  return {
    matched: lines.length,
    rows,
    truncated: false,
    samples: [...samples.values()],
    ...(question.fields && { fields }),
    ...(question.values && { valueCounts }),
  };
}
