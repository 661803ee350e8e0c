import type { Command, SendCommandRequest } from '@bls/protocol';

export type Draft = Omit<SendCommandRequest, 'dryRun'>;

export interface DraftProps {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export function extraArgsText({ extraArgs, extraArgsJson }: Command): string | undefined {
  return extraArgsJson ?? JSON.stringify(extraArgs);
}

/** The commander splits the arguments, so that quotes mean the same here as anywhere. */
export function draftOf(projectName: string, typed: string): Draft {
  // Blanks at the end are dropped, but for one that a backslash escapes.
  const [, apiName = '', argsText] = /^\s*(\S*)\s*((?:\\.|.)*?)\s*$/s.exec(typed) ?? [];
  return { projectName, apiName, argsText };
}

/** Optional arguments that were left empty are not sent. */
export function givenArgs(args: string[] | undefined): string[] | undefined {
  return args?.slice(0, args.findLastIndex(Boolean) + 1);
}

export function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value);
  } catch {
    return false;
  }
}
