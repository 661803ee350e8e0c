/** Where a node stands in the text, in UTF-16 offsets. `end` is exclusive. A group includes its brackets. */
export interface QuerySpan {
  start: number;
  end: number;
}

export type QueryComparison = '<' | '<=' | '>' | '>=';

/** `field:value`. The same words written out in a text count too, since `localhost:8080` looks like a field. */
export interface FieldTerm {
  kind: 'field';
  field: string;
  text: string;
  /** The term with its quotes, as in `"die":"FIVE"`. */
  typed: string;
  /** Whether the written-out words may be parts of longer words. False for a quoted value, a number or an id. */
  inPart: boolean;
}

/** A test of one line. Where `field` is null, it looks at the message and at every key and value. */
export type QueryTerm = QuerySpan &
  (
    | { kind: 'substring'; text: string }
    | { kind: 'phrase'; text: string }
    | FieldTerm
    /** The field, read as `by` reads it, has this value in this letter case. */
    | { kind: 'exact'; field: string; text: string }
    /** `by` counts the line under some value of the field, and not under null. */
    | { kind: 'valued'; field: string }
    | { kind: 'exists'; field: string }
    | { kind: 'cidr'; field: string; range: string }
    | { kind: 'compare'; field: string; operator: QueryComparison; number: number }
    /** `parts` are the texts between the stars. */
    | { kind: 'wildcard'; field: string | null; parts: string[] }
    | { kind: 'regex'; field: string | null; source: string }
  );

/** An `and` of no operands is the empty query, which every line matches. */
export type QueryNode =
  | QueryTerm
  | (QuerySpan & { kind: 'and' | 'or'; operands: QueryNode[] })
  | (QuerySpan & { kind: 'not'; operand: QueryNode });

export type QueryExpectation =
  | 'term'
  | 'number'
  /** What was typed has several meanings, or is another tool's. */
  | 'spelling'
  | 'closing-quote'
  | 'closing-bracket'
  | 'opening-bracket'
  /** Only the service reports this one, because it compiles the patterns. */
  | 'pattern'
  | 'shorter-query'
  | 'fewer-terms'
  | 'fewer-brackets';

export interface QueryMistake {
  /** A UTF-16 offset, from 0. It is the length of the text when something is missing at the end. */
  position: number;
  length: number;
  expected: QueryExpectation;
  /** What was expected, in English. It does not repeat the position. */
  message: string;
  /** With `spelling`: the ways to write what may have been meant. */
  spellings?: string[];
}

export type ParsedQuery =
  { tree: QueryNode; mistake?: undefined } | { tree?: undefined; mistake: QueryMistake };

/** The terms of a tree from left to right, each with whether it stands under an odd number of negations. */
export function queryTerms(node: QueryNode, excluded = false): { term: QueryTerm; excluded: boolean }[] {
  if ('operands' in node) return node.operands.flatMap((operand) => queryTerms(operand, excluded));
  return node.kind === 'not' ? queryTerms(node.operand, !excluded) : [{ term: node, excluded }];
}

/** Empty quotes are left out of an `and`, with or without a minus. */
export function joined(kind: 'and' | 'or', all: QueryNode[]): QueryNode {
  const operands = all.filter((node) => {
    const term = node.kind === 'not' ? node.operand : node;
    return kind === 'or' || term.kind !== 'phrase' || term.text !== '';
  });
  const [first, last] = [operands[0], operands.at(-1)];
  if (first && first === last) return first;
  return { kind, operands, start: first?.start ?? 0, end: last?.end ?? 0 };
}

export function negated(operand: QueryNode, start: number): QueryNode {
  return { kind: 'not', operand, start, end: operand.end };
}
