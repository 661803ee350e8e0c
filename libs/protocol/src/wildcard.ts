/** Whether the whole text fits a pattern in which `*` stands for any text and `\*` for a star. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (pattern === '*') return true;
  const [first = '', ...rest] = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll('\\*', '*'));
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;

  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - position >= last.length && text.endsWith(last);
}

/** Whether every text that fits `narrow` also fits `wide`. */
export function wildcardCovers(wide: string, narrow: string): boolean {
  // No project name holds a lone surrogate, so only a `*` of `wide` can match one.
  return matchesWildcard(wide, narrow.replace(/(?<!\\)\*/g, '\ud800').replaceAll('\\*', '*'));
}
