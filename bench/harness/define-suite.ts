import type { Lab } from './lab.js';
import type { Report } from './report.js';

export interface Suite<Size extends string = string, Option extends string = string> {
  about: string;
  /** Each becomes a flag: `idleProjects` is `--idle-projects`. Targets are set for the `full` sizes. */
  sizes: Record<Size, { full: number; about: string }>;
  /** Flags that take a text, each with what it is for. */
  options?: Record<Option, string>;
  /** Throws when an answer is wrong. A missed target is only reported. */
  run(context: {
    lab: Lab;
    report: Report;
    sizes: Record<Size, number>;
    options: Partial<Record<Option, string>>;
  }): Promise<void>;
}

/** `bench/<name>/suite.ts` exports one of these as `suite`, which makes it `npm run bench -- <name>`. */
export function defineSuite<Size extends string, Option extends string = never>(
  suite: Suite<Size, Option>,
): Suite<Size, Option> {
  return suite;
}
