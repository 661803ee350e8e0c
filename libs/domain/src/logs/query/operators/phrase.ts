import { escapePattern } from '../../../text/index.js';
import { searchableText } from '../../line/searchable-text.js';
import { splitsWord } from '../../storage/segments/characters.js';
import { tokensOf } from '../../storage/segments/tokens.js';
import type { Operator } from './operator.js';
import { inAnyText } from './text-operators.js';

/** `"payment failed"`: those whole words, in that order. */
export function phrase({ text }: { text: string }): Operator {
  const wanted = searchableText(text);
  const pattern = new RegExp(escapePattern(wanted), 'gi');
  const holds = (value: string) => {
    pattern.lastIndex = 0;
    for (let found; (found = pattern.exec(value)); pattern.lastIndex = found.index + 1)
      if (!splitsWord(value, found.index) && !splitsWord(value, found.index + wanted.length)) return true;
    return false;
  };
  return inAnyText({ holds, choices: [[wanted]], finds: 'words' }, tokensOf(text));
}
