import { parser } from '@grafana/lezer-logql';
import { unquote } from '../ingest/shippers/loki.js';
import { matcherOf, matcherTest } from '../query/pipeline/label-filters.js';
import type { Pipeline } from '../query/pipeline/pipeline.js';
import { stepOf } from '../query/pipeline/stages.js';
import { invalidQuery, Syntax } from '../query/pipeline/syntax.js';

export type LogQuery = Pick<Pipeline, 'selector' | 'stages'>;

const MAX_QUERY_LENGTH = 10_000;
/** Each level takes stack here and on a search thread. */
const MAX_DEPTH = 100;
/** Grafana's query builder starts with an empty filter, which need not read any line. */
const EMPTY_FILTER = /^\|[=~]\s*(?:""|``)$/;

export function parseLogQl(query: string): Syntax {
  if (query.length > MAX_QUERY_LENGTH)
    throw invalidQuery(`query is longer than ${MAX_QUERY_LENGTH} characters.`);
  const cursor = parser.parse(query).cursor();
  const read = (depth: number): Syntax => {
    const { name, from, to, type } = cursor;
    if (depth > MAX_DEPTH)
      throw invalidQuery(`query has more than ${MAX_DEPTH} levels of brackets, stages or operators.`);
    if (type.isError) {
      const near = query.slice(from, from + 30);
      throw invalidQuery(
        `query is not LogQL that can be read here: ${near ? `see "${near}" at position ${from}` : 'it ends too early'}.`,
      );
    }
    const children: Syntax[] = [];
    if (cursor.firstChild()) {
      do if (cursor.name !== 'LineComment') children.push(read(depth + 1));
      while (cursor.nextSibling());
      cursor.parent();
    }
    const text = query.slice(from, to);
    const string = name !== 'String' ? '' : text[0] === '`' ? text.slice(1, -1) : unquote(text);
    return new Syntax(name, text, string, children);
  };
  return read(0).first;
}

export function parseLogQuery(query: string): LogQuery {
  const { first } = parseLogQl(query);
  if (first.name === 'LogExpr') return logQueryOf(first);
  throw invalidQuery('This route takes a query for lines, such as {app="shop"}.');
}

/** Takes a `LogExpr` or a `LogRangeExpr`. */
export function logQueryOf(node: Syntax): LogQuery {
  const selector = node.all('Selector').flatMap((each) => each.all('Matcher').map(matcherOf));
  const unwrapping = (each: Syntax): Syntax[] =>
    each.first.name === 'UnwrapExpr' ? [...unwrapping(each.first), each.last] : [each];
  const stages = [
    ...node.all('PipelineStage').map(({ last }) => last),
    ...node.all('UnwrapExpr').flatMap(unwrapping),
  ];
  // These refuse what a search thread could not run.
  selector.forEach(matcherTest);
  stages.forEach((stage) => stepOf(stage, new Set()));
  return { selector, stages: stages.filter(({ text }) => !EMPTY_FILTER.test(text)) };
}
