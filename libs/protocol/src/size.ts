const UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];

/** Reads `256MB`, `1.5 gb`, `512Mi` or a count of bytes. Every unit is a power of 1024. */
export function parseSize(text: string): number | null {
  const match = /^(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?$/i.exec(text.trim());
  if (!match) return null;
  const power = UNITS.indexOf(`${match[2]?.toUpperCase() ?? ''}B`);
  return Math.round(Number(match[1]) * 1024 ** power);
}

export function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))}${UNITS[power]}`;
}
