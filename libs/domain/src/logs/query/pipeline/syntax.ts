import { invalidField, type Refusal } from '../../../refusal/index.js';

export const invalidQuery = (message: string): Refusal => invalidField('query', message);

/** A part of a query, named as in the grammar of `@grafana/lezer-logql`. */
export class Syntax {
  constructor(
    readonly name: string,
    readonly text: string,
    /** The value of a string. */
    readonly string: string,
    readonly children: readonly Syntax[],
  ) {}

  /** A copy that was sent to another thread has lost its methods. */
  static from({ name, text, string, children }: Syntax): Syntax {
    return new Syntax(
      name,
      text,
      string,
      children.map((child) => Syntax.from(child)),
    );
  }

  get first(): Syntax {
    return this.children[0] as Syntax;
  }

  get last(): Syntax {
    return this.children.at(-1) as Syntax;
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
