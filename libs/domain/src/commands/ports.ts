import type {
  AuditEntry,
  CatalogCommand,
  HttpCommandRequest,
  HttpMethod,
  LogCounts,
  Project,
  ProjectNewErrors,
  TargetOutcome,
  TargetResult,
  TemplateRemovals,
  RolloutPlan,
  RemovedProjects,
} from '@bls/protocol';
import type { Millis } from '../time/index.js';
import type { AddressPolicy } from './addresses/address-policy.js';
import type { AuditStore } from './audit/audit-store.js';

/** Read at each use. Throws a refusal when it is missing. */
export interface SecretValue {
  reveal(): string;
}

/** A request to an application's own API. `{{name}}` in a text stands for an argument. */
export interface HttpTemplate {
  method: HttpMethod;
  path: string;
  query: Record<string, string>;
  /** By lower-case name. */
  headers: Record<string, string | SecretValue>;
  body?: unknown;
}

export interface CatalogEntry extends CatalogCommand {
  http?: HttpTemplate;
}

/** What the settings and the config file say of one project's commands. */
export interface CommandRules {
  policy: AddressPolicy;
  /** The project has `allowedHosts` of its own. */
  hasOwnHosts?: boolean;
  timeout: Millis;
  catalog: readonly CatalogEntry[];
  /** Absent when the config file does not say. */
  catalogOnly?: boolean;
  namespaces?: readonly string[];
  rollout: Partial<RolloutSettings>;
  signingSecrets: readonly SecretValue[];
  caFile: string | undefined;
}

interface RolloutSettings extends Pick<
  RolloutPlan,
  'batchSize' | 'errorFactor' | 'minErrors' | 'requireTraffic'
> {
  soak: Millis;
  heartbeatWait: Millis;
  baseline: Millis;
  haltOnNewError: boolean;
}

export type CommandRulesOf = (projectName: string) => CommandRules;

/** The registry. When it cannot answer, an `unavailable` refusal is thrown. */
export interface ProjectDirectory {
  find(projectName: string): Promise<Project | null>;
  all(): Promise<Project[]>;
  /** The projects that a person removed. The registry ignores their heartbeats up to `upTo`. */
  removed(): Promise<RemovedProjects['projects']>;
}

/** The logs service. When it cannot answer, an `unavailable` refusal is thrown. */
export interface ErrorCounter {
  /** With `after`, the `position` of an earlier answer, it counts what arrived since then, whatever its time. */
  count(projectName: string, from: Millis, to: Millis, after?: string): Promise<LogCounts>;
  /** The error groups that were first seen after that position, or else since that time. */
  newGroups(projectName: string, from: Millis, after?: string): Promise<ProjectNewErrors>;
  templateRemovals(): Promise<TemplateRemovals['removals']>;
}

export type Delivery =
  | Answer
  | ({ kind: 'not-sent' } & TargetFault) // safe to send again
  | ({ kind: 'unanswered' } & TargetFault); // may have run

export type Answer = {
  kind: 'answered';
  httpStatus: number;
  text: string;
  ending: Ending;
  location?: string;
};
export type Ending = 'whole' | 'too-large' | 'timed-out' | 'cut';
export type TargetFault = { outcome: TargetOutcome; reason: string };

/** Its headers hold the real secrets, so it is never stored or logged. */
export interface OutgoingRequest extends Omit<HttpCommandRequest, 'path'> {
  commandId: string;
}

export interface CommandTransport {
  /** Throws a refusal when a secret or a certificate that the rules name cannot be used. */
  checkCredentials(rules: CommandRules): void;
  /** Returns why the policy refuses a URL, or null. A name that does not resolve at once is left for `deliver` to judge. */
  checkAddress(url: URL, policy: AddressPolicy): Promise<string | null>;
  /** Makes one attempt, and connects only to an address that the policy allows. A failure is a value. */
  deliver(url: URL, request: OutgoingRequest, rules: CommandRules, replyLimit: number): Promise<Delivery>;
  /** Connects as `deliver` would and sends nothing; null when that worked. */
  probe(url: URL, rules: CommandRules): Promise<TargetFault | null>;
}

/** Every port of this area. */
export interface CommandPorts {
  store: AuditStore;
  directory: ProjectDirectory;
  errors: ErrorCounter;
  transport: CommandTransport;
  rulesOf: CommandRulesOf;
  ids: IdsAndSignatures;
  timer: CommandTimer;
  telemetry: CommandTelemetry;
}

export interface CommandTimer {
  /** Follows Redis's clock, and keeps going while Redis is away. */
  now(): Millis;
  /** Resolves early when the signal fires. */
  pause(length: Millis, signal?: AbortSignal): Promise<void>;
}

export interface IdsAndSignatures {
  /** A new random id of lower-case letters and digits. */
  unique(): string;
  /** A signature that only a commander can make; null when the replicas share no secret. */
  sign(text: string): string | null;
}

/** The service's log and metrics. */
export interface CommandTelemetry {
  /** An entry was made, or came to a new stage. */
  recorded(entry: AuditEntry): void;
  delivered(result: TargetResult): void;
  /** Reports a failure of background work. */
  failed(doing: string, error: unknown): void;
}
