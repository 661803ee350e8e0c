import { parser } from '@grafana/lezer-logql';
import type { Refusal } from '../../refusal/index.js';
import { unquote } from '../ingest/shippers/loki.js';
import { invalidQuery } from './limits.js';

const MAX_QUERY_LENGTH = 10_000;
/** Each level takes stack here and on a search thread. */
const MAX_DEPTH = 100;

/** A part of a query, named as in the grammar of `@grafana/lezer-logql`. */
export class Syntax {
  constructor(
    readonly name: string,
    readonly text: string,
    readonly children: readonly Syntax[],
  ) {}

  get first(): Syntax {
    return this.children[0] as Syntax;
  }

  get last(): Syntax {
    return this.children.at(-1) as Syntax;
  }

  /** The value of a string. */
  get string(): string {
    return this.text[0] === '`' ? this.text.slice(1, -1) : unquote(this.text);
  }

  child(name: string): Syntax | undefined {
    return this.children.find((child) => child.name === name);
  }

  /** The outermost parts of these names, from left to right. */
  all(...names: string[]): Syntax[] {
    return this.children.flatMap((child) => (names.includes(child.name) ? child : child.all(...names)));
  }

  unsupported(what = this.text): Refusal {
    return invalidQuery(`This LogQL is not supported: ${what}`);
  }
}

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
    return new Syntax(name, query.slice(from, to), children);
  };
  return read(0).first;
}

/** The grammar's own order of operators is not Loki's, so a chain of them is put together again. */
export function byPrecedence<Operand, Operator>(
  operands: Operand[],
  operators: Operator[],
  rank: (operator: Operator, at: number) => number,
  join: (left: Operand, operator: Operator, right: Operand) => Operand,
): Operand {
  if (operators.length === 0) return operands[0] as Operand;
  const ranks = operators.map(rank);
  const at = ranks.lastIndexOf(Math.min(...ranks));
  return join(
    byPrecedence(operands.slice(0, at + 1), operators.slice(0, at), rank, join),
    operators[at] as Operator,
    byPrecedence(operands.slice(at + 1), operators.slice(at + 1), rank, join),
  );
}
