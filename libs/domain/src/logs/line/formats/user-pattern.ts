import { MASK } from '@bls/protocol';
import { levelNamed, levelNumbered } from '../levels.js';
import { groupsWithMasks } from '../masks/masked-pattern.js';
import { addFields } from '../metadata.js';
import { compilePattern } from '../pattern.js';
import { textLine, withMessage, type TextFormat } from './format.js';
import { fieldsInText } from './text.js';

/** One of a project's `logPatterns`. Groups other than `time`, `level` and `message` become fields. */
export function userPattern(source: string): TextFormat {
  const pattern = compilePattern(source);
  let withMasks: ReturnType<typeof groupsWithMasks> | undefined;
  return (line) => {
    const groups = line.head.includes(MASK)
      ? (withMasks ??= groupsWithMasks(source))(line.head)
      : pattern.groups(line.head);
    if (!groups) return null;
    const { message, ...metadata } = groups;
    const parsed = textLine(line, groups.time, metadata);
    parsed.level = levelNamed(groups.level) ?? levelNumbered(groups.level, 'severity');
    // A time or level that cannot be read stays as a field, which shows why the pattern had no effect.
    if (parsed.time !== null || parsed.vagueTime) delete metadata.time;
    if (parsed.level !== null) delete metadata.level;
    addFields(parsed, fieldsInText(message ?? line.head));
    return message ? withMessage(parsed, line, message) : parsed;
  };
}
