import type { QueryTerm } from '@bls/protocol';
import { cidr } from './cidr.js';
import { compare } from './compare.js';
import { exact, valued } from './exact.js';
import { exists } from './exists.js';
import { field } from './field.js';
import type { Operator } from './operator.js';
import { phrase } from './phrase.js';
import { regex } from './regex.js';
import { substring } from './substring.js';
import { wildcard } from './wildcard.js';

type Operators = { [Kind in QueryTerm['kind']]: (term: QueryTerm & { kind: Kind }) => Operator };

const OPERATORS: Operators = {
  substring,
  phrase,
  field,
  exact,
  valued,
  exists,
  compare,
  cidr,
  wildcard,
  regex,
};

export function operatorOf(term: QueryTerm): Operator {
  return (OPERATORS[term.kind] as (term: QueryTerm) => Operator)(term);
}
