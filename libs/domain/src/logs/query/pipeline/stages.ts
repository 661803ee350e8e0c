import { decimalNumber, quantityOf } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../../time/index.js';
import { MAX_LINE_BYTES } from '../../line/line-limit.js';
import { compilePattern } from '../../line/pattern.js';
import { literalsOf } from '../columns/pattern-literals.js';
import { containing } from '../columns/value-test.js';
import type { LineState } from './line-state.js';
import { parserOf } from './parsers.js';
import {
  COMPARISONS,
  ERROR,
  ERROR_DETAILS,
  type Matcher,
  type Parser,
  type Stage,
  type Template,
  type Unit,
} from './pipeline.js';

/** Gives false for a line that is left out. */
export type Step = (line: LineState) => boolean;

/** `wanted` has the labels that matter, where not all do. Throws a refusal when a pattern does not compile. */
export function stepOf(stage: Stage, wanted?: ReadonlySet<string>): Step {
  switch (stage.kind) {
    case 'line': {
      const tests = stage.texts.map((text) =>
        stage.isPattern ? patternTest(text) : (line: string) => line.includes(text),
      );
      return (line) => tests.some((test) => test(line.text)) !== stage.isNegated;
    }
    case 'matcher': {
      const holds = matcherTest(stage);
      return (line) => holds(line.get(stage.name));
    }
    case 'compare':
      return (line) => {
        const value = line.get(stage.name);
        if (value === undefined) return false;
        const number = numberOf(value, stage.unit);
        if (number === null) line.fail('LabelFilterErr', `${stage.name} is not a ${stage.unit}`);
        return number === null || COMPARISONS[stage.operator](number, stage.number);
      };
    case 'and':
    case 'or': {
      const [left, right] = stage.operands.map((operand) => stepOf(operand)) as [Step, Step];
      // The right side runs even after a left that fails, because it may set an error.
      return stage.kind === 'or'
        ? (line) => left(line) || right(line)
        : (line) => [left(line), right(line)].every(Boolean);
    }
    case 'lineFormat':
      return (line) => ((line.text = filled(stage.template, line)), true);
    case 'labelFormat':
      return (line) => {
        // Every template sees the labels as they were when the first one ran.
        let values: string[] | undefined;
        stage.formats.forEach(([name, from], at) => {
          if (typeof from !== 'string')
            values ??= stage.formats.map(([, each]) => (typeof each === 'string' ? '' : filled(each, line)));
          const value = typeof from === 'string' ? line.get(from) : values?.[at];
          if (value !== undefined) line.changed.set(name, value);
          if (typeof from === 'string') line.changed.set(from, null);
        });
        return true;
      };
    case 'drop':
    case 'keep': {
      const tests = stage.labels.map((label) =>
        typeof label === 'string'
          ? { name: label, holds: null }
          : { name: label.name, holds: matcherTest(label) },
      );
      return (line) => {
        const named = tests
          .filter(({ name, holds }) => holds?.(line.get(name)) ?? true)
          .map(({ name }) => name);
        const kept = [ERROR, ERROR_DETAILS, ...named];
        const others = () =>
          [...(wanted ?? line.labels().map(([name]) => name))].filter((name) => !kept.includes(name));
        for (const name of stage.kind === 'drop' ? named : others()) line.changed.set(name, null);
        return true;
      };
    }
    case 'unwrap':
      return (line) => {
        const value = line.get(stage.name);
        if (!value) return false;
        const number = numberOf(value, stage.unit);
        if (number === null)
          line.changed
            .set(ERROR, 'SampleExtractionErr')
            .set(ERROR_DETAILS, `${stage.name} is not a ${stage.unit}`);
        line.sample = number ?? 0;
        return true;
      };
    default:
      return parserStep(stage, wanted);
  }
}

/** The labels whose values a stage reads. */
export function labelsReadBy(stage: Stage): string[] {
  const inTemplate = (template: Template) =>
    template.flatMap((part) => (typeof part === 'string' ? [] : (part.label ?? [])));
  if ('name' in stage) return [stage.name];
  if ('operands' in stage) return stage.operands.flatMap(labelsReadBy);
  if ('template' in stage) return inTemplate(stage.template);
  if ('formats' in stage)
    return stage.formats.flatMap(([, from]) => (typeof from === 'string' ? from : inTemplate(from)));
  return 'labels' in stage
    ? stage.labels.flatMap((label) => (typeof label === 'string' ? [] : label.name))
    : [];
}

/** A label that is absent is empty, and a pattern must match the whole value. */
export function matcherTest({ operator, value }: Matcher): (value: string | undefined) => boolean {
  const isNegated = operator[0] === '!';
  if (operator[1] !== '~') return (own = '') => (own === value) !== isNegated;
  // A dashboard's variable with many values is a long pattern. Only counts make a pattern larger than its text.
  const pattern = compilePattern(`^(?s:${value})$`, { isOfQuery: true, mayBeLarge: !value.includes('{') });
  const verdicts = new LRUCache<string, boolean>({ max: 256, memoMethod: (own) => pattern.test(own) });
  return (own = '') => verdicts.memo(own) !== isNegated;
}

export function numberOf(text: string, unit: Unit): number | null {
  if (unit === 'number') return decimalNumber(text);
  const millis = /^0$|[smh]$/.test(text) ? quantityOf(text) : null;
  return millis === null ? null : millis / SECOND;
}

function patternTest(source: string): (text: string) => boolean {
  const [pattern, needed] = [compilePattern(source, { isOfQuery: true }), literalsOf(source).map(containing)];
  return (text) => needed.every((each) => each.holds(text)) && pattern.test(text);
}

/** Templates that repeat each other's results could fill the memory. */
function filled(template: Template, line: LineState): string {
  const parts = template.map((part) =>
    typeof part === 'string' ? part : part.label === null ? line.text : (line.get(part.label) ?? ''),
  );
  if (parts.reduce((length, part) => length + part.length, 0) <= 2 * MAX_LINE_BYTES) return parts.join('');
  line.fail('TemplateFormatErr', 'the result is too long');
  return '';
}

/** As in Loki, it reads only as far as the last label that matters, and so reports no fault after that. */
function parserStep(parser: Parser, wanted: ReadonlySet<string> | undefined): Step {
  if (wanted?.size === 0) return () => true;
  const parse = parserOf(parser);
  const keys = wanted && new Set([...wanted].flatMap((name) => [name, name.replace(/_extracted$/, '')]));
  const replaces = parser.kind === 'jsonPaths' || parser.kind === 'logfmtKeys';
  let line: LineState;
  let left = 0;
  const found = (key: string, value: string) => {
    if (keys && !keys.has(key)) return false;
    const name = line.freeName(key);
    if (!replaces && typeof line.changed.get(name) === 'string') return false;
    line.changed.set(name, value);
    return wanted !== undefined && wanted.has(name) && --left === 0;
  };
  return (next) => {
    line = next;
    left = wanted?.size ?? 0;
    if (!parse(line.text, found)) line.fail('JSONParserErr', 'the line is not a JSON object');
    return true;
  };
}
