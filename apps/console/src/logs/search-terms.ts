const TERM =
  /(-(?=[^\s-]))?(?:[\p{L}_@$][\p{L}\p{N}_@$.-]*:(?!\/\/|[\\:\s]|$))?(?:"((?:[^"\\]|\\.)*)"|“([^”]*)”|(\S+))/gu;

/** Finds the texts that a query looks for, to mark them. Which lines match is the service's to say. */
export function highlighterFor(query: string): RegExp | null {
  const texts = [...query.matchAll(TERM)]
    .flatMap(([, excluded, quoted, curly, bare]) =>
      excluded ? [] : quoted?.replace(/\\(["\\])/g, '$1') || curly || bare || [],
    )
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return texts.length > 0 ? new RegExp(texts.join('|'), 'gi') : null;
}

export function fieldTerm(field: string, value: string): string {
  const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const name = /^[\p{L}_@$][\p{L}\p{N}_@$.-]*$/u.test(field) ? field : quoted(field);
  return `${name}:${/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(value) ? value : quoted(value)}`;
}
