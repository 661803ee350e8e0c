/** Chat tools read `<!channel>` and `<at user_id="all">` as mentions, and anyone can write those in a name or a line. */
export function withoutMentions(text: string): string {
  return text
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/\p{Cc}/gu, ' ');
}
