/** By code: the cause in English and in Chinese, then the fix in both. An `ok` finding has no fix. */
export type FindingWords = Record<
  string,
  (...values: never[]) => [string, string] | [string, string, string, string]
>;

/** Shows where a name starts and ends, since it may hold spaces. */
export const quoted = (name: string): string => JSON.stringify(name);
