/** What a name comes to when letter case, character width, spaces and punctuation are left out. */
export function essenceOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}
