import { isRespelt, jsonTokens } from '../../text/index.js';

/** The JSON without its blanks, if parsing and writing it again would change one of its numbers. */
export function exactJson(json: string): string | undefined {
  const tokens = tokensOf(json);
  return tokens.some(isRespelt) ? tokens.join('') : undefined;
}

/** The text of one member of a JSON object. As in `JSON.parse`, the last one of that name counts. */
export function memberJson(json: string, name: string): string | undefined {
  const tokens = tokensOf(json);
  let found: string | undefined;
  let depth = 0;
  let keyAt = 1;
  for (const [at, token] of tokens.entries()) {
    if (depth === 1 && at > keyAt && (token === ',' || token === '}')) {
      if (JSON.parse(tokens[keyAt] ?? '') === name) found = tokens.slice(keyAt + 2, at).join('');
      keyAt = at + 1;
    }
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
  }
  return found;
}

function tokensOf(json: string): string[] {
  return Array.from(jsonTokens(json), ([token]) => token);
}
