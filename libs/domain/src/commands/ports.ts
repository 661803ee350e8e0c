import type {
  AuditEntry,
  CatalogCommand,
  LogCounts,
  Project,
  TargetOutcome,
  TargetResult,
  WireCommand,
} from '@bls/protocol';
import type { Millis } from '../time/index.js';
import type { AddressPolicy } from './addresses/address-policy.js';

/** What the settings and the config file say of one project's commands. */
export interface CommandRules {
  policy: AddressPolicy;
  timeout: Millis;
  catalog: readonly CatalogCommand[];
  catalogOnly: boolean;
  rollout: Partial<{
    batchSize: number;
    soak: Millis;
    heartbeatWait: Millis;
    baseline: Millis;
    errorFactor: number;
    minErrors: number;
    requireTraffic: boolean;
  }>;
  signingSecrets: readonly { reveal(): string }[];
  caFile: string | undefined;
}

export type CommandRulesOf = (projectName: string) => CommandRules;

/** The registry. When it cannot answer, an `unavailable` refusal is thrown. */
export interface ProjectDirectory {
  find(projectName: string): Promise<Project | null>;
  all(): Promise<Project[]>;
}

/** The logs service. When it cannot answer, an `unavailable` refusal is thrown. */
export interface ErrorCounter {
  count(projectName: string, from: Millis, to: Millis): Promise<LogCounts>;
}

export type Delivery =
  | { kind: 'answered'; httpStatus: number; text: string; ending: ReplyEnding; location?: string }
  | { kind: 'not-sent'; outcome: TargetOutcome; reason: string } // safe to send again
  | { kind: 'unanswered'; outcome: TargetOutcome; reason: string }; // may have run

export type ReplyEnding = 'whole' | 'too-large' | 'timed-out' | 'cut';

export interface Courier {
  /** Throws a refusal when a secret or a certificate that the rules name cannot be used. */
  checkCredentials(rules: CommandRules): void;
  /** Why the policy bars a URL, or null. A name that does not resolve at once is left for `deliver` to judge. */
  vet(url: URL, policy: AddressPolicy): Promise<string | null>;
  /** Makes one attempt, and connects only to an address that the policy allows. A failure is a value. */
  deliver(url: URL, command: WireCommand, rules: CommandRules, replyLimit: number): Promise<Delivery>;
  /** Connects as `deliver` would and sends nothing; null when that worked. */
  probe(url: URL, rules: CommandRules): Promise<{ outcome: TargetOutcome; reason: string } | null>;
}

export interface CommandTimer {
  /** Follows Redis's clock, and keeps going while Redis is away. */
  now(): Millis;
  /** Resolves early when the signal fires. */
  pause(length: Millis, signal?: AbortSignal): Promise<void>;
}

export interface Stamps {
  /** Lower-case letters and digits that no one has had before. */
  unique(): string;
  digest: (text: string) => string;
  /** A digest that only a commander can make; null when the replicas share no secret. */
  seal(text: string): string | null;
}

/** The service's log and metrics. */
export interface CommandWitness {
  /** An entry was made, or came to a new stage. */
  recorded(entry: AuditEntry): void;
  delivered(result: TargetResult): void;
  /** Something failed that no caller is waiting to be told of. */
  failed(doing: string, error: unknown): void;
}
