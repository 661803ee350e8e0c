import type { HttpMethod } from './command-wire.js';

export const COMMAND_ROLES = ['operator', 'admin'] as const;
export type CommandRole = (typeof COMMAND_ROLES)[number];

export interface CatalogArgument {
  name: string;
  description?: string;
  required: boolean;
  choices?: string[];
  /** A regular expression that the whole value must match. */
  pattern?: string;
  /** On the last argument: it takes any number of values. */
  repeats?: boolean;
}

export interface CatalogCommand {
  apiName: string;
  description: string;
  /** By position. */
  args: CatalogArgument[];
  /** The keys that `extraArgs` may have. */
  extraArgs: string[];
  role: CommandRole;
  /** Whether a second person must approve. */
  approval: boolean;
  /** Present when it calls the application's own API. `path` has `{{name}}` where an argument goes. */
  http?: { method: HttpMethod; path: string };
}

/** `GET /api/commands/catalog` */
export interface CommandCatalog {
  projectName: string;
  /** `allowed` says whether the caller may send it. */
  commands: (CatalogCommand & { allowed: boolean })[];
  /** Whether commands outside the catalog are refused. */
  catalogOnly: boolean;
  signed: boolean;
}
