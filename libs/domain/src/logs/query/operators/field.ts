import { decimalNumber, type FieldTerm } from '@bls/protocol';
import { levelNamed } from '../../line/levels.js';
import { searchableText } from '../../line/searchable-text.js';
import { tokensOf } from '../../storage/segments/tokens.js';
import { ownPartNamed } from '../columns/field-name.js';
import { compare } from './compare.js';
import { exact } from './exact.js';
import { anyOf, type Operator } from './operator.js';
import { phrase } from './phrase.js';
import { substring } from './substring.js';
import { inAnyText, inField } from './text-operators.js';
import { madeOf } from './wildcard.js';

/** `userId:1007`: a field has that whole value. `localhost:8080` looks the same, so the words written out count too. */
export function field({ field: name, text, typed, inPart }: FieldTerm): Operator {
  const isLevel = ownPartNamed(name) === 'level';
  const level = isLevel ? levelNamed(searchableText(text)) : null;
  const number = decimalNumber(text);
  return anyOf(
    [
      inField(name, madeOf([text])),
      ...(level ? [exact({ field: name, text: level })] : []),
      ...[...new Set([`${name}:${text}`, typed])].map((written) =>
        (inPart ? substring : phrase)({ text: written }),
      ),
      ...(number !== null && String(number) !== text ? [respelt(name, text, number)] : []),
    ],
    isLevel ? [] : tokensOf(text, { start: false, end: inPart }),
  );
}

/** A number's own spelling, such as `1.50`, is kept among the unshown fields without its path. */
function respelt(name: string, text: string, number: number): Operator {
  const [hasNumber, hasSpelling] = [
    compare({ field: name, operator: '=', number }),
    inAnyText(madeOf([text])),
  ];
  return {
    ...hasSpelling,
    columns: (summary) => [...hasNumber.columns(summary), ...hasSpelling.columns(summary)],
    select: (segment, rows, project) =>
      hasSpelling.select(segment, hasNumber.select(segment, rows, project), project),
  };
}
