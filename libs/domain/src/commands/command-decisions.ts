import { COMMAND_ACTIONS, phaseOf, type AuditEntry, type Command, type CommandAction } from '@bls/protocol';
import { may, requireAccess, type Caller } from '../access/index.js';
import { invalidField, Refusal, refusalFrom } from '../refusal/index.js';
import type { Millis } from '../time/index.js';
import { apiNameFault } from './addresses/api-name.js';
import type { AuditRecord } from './audit/audit-store.js';
import type { Change } from './audit/audit-writer.js';
import { maskedEntry, masksOf } from './audit/masked-entry.js';
import { checkCatalog, requireSameRequest, withPodRules } from './catalog/catalog.js';
import type { CommandParts } from './sending/command-dispatcher.js';
import { approve, matchesDigest, reject, requireApprover, wroteArguments } from './state/approval.js';
import { listNames, requireKnownPods } from './state/instances.js';
import { secretHeaders } from './state/outgoing-request.js';
import { retryTargets } from './state/retry.js';
import { resume } from './state/rollout-transitions.js';
import { cancel, isCancellable, isPending, skipOffline } from './state/transitions.js';

type TimedStep = (command: Command, at: Millis) => Command;

/** Approves, rejects, resumes and cancels stored commands. Works on any replica. */
export class CommandDecisions {
  constructor(private readonly parts: CommandParts) {}

  async approve(caller: Caller, commandId: string, digest: string, reason?: string): Promise<Command> {
    const { directory, trail } = this.parts;
    const record = await trail.findCommand(caller, commandId);
    const project = await directory.find(record.entry.projectName);
    return this.startSending(caller, record, (command, at) => {
      const approved = approve(command, { caller, at, reason }, digest);
      const rules = this.parts.rulesOf(command.projectName);
      checkCatalog(caller, command, withPodRules(rules, project));
      const present = skipOffline(approved, requireKnownPods(project, rules));
      if (present.results.some(isPending)) return present;
      const targets = listNames(command.results.map(({ apiBaseUrl }) => apiBaseUrl));
      const message = `None of the targets that ${commandId} was asked for is online: ${targets}. Ask for it again.`;
      throw new Refusal('conflict', 'instance-offline', message);
    });
  }

  reject(caller: Caller, commandId: string, reason?: string): Promise<Command> {
    return this.end(caller, commandId, (command, at) => reject(command, { caller, at, reason }));
  }

  async resume(caller: Caller, commandId: string, reason: string, haltedAt?: Millis): Promise<Command> {
    if (reason.trim() === '') throw invalidField('reason', 'reason must say why the rollout may go on.');
    const record = await this.parts.trail.findCommand(caller, commandId);
    return this.startSending(caller, record, (command, at) =>
      resume(command, { by: caller.name, at, reason }, haltedAt),
    );
  }

  /** Requests that have already left cannot be stopped, and their answers are still stored. */
  cancel(caller: Caller, commandId: string, reason?: string): Promise<Command> {
    return this.end(caller, commandId, (command, at) => cancel(command, { by: caller.name, at, reason }));
  }

  /**
   * Adds what the caller may do with an entry now. It makes the same checks as the actions themselves.
   * Only the sender, and a person who can approve it now, see its credentials.
   */
  withActions<Entry extends AuditEntry>(caller: Caller, entry: Entry): Entry {
    if (entry.kind !== 'command') return entry;
    const refusalOf = (action: CommandAction) => refusalFrom(() => this.check(action, caller, entry));
    const applies: Record<CommandAction, boolean> = {
      approve: entry.status === 'pending_approval',
      reject: entry.status === 'pending_approval',
      cancel: isCancellable(entry),
      resume: phaseOf(entry) === 'halted',
      retry: entry.retriedAs === undefined,
    };
    const actions = COMMAND_ACTIONS.filter((action) => applies[action] && !refusalOf(action));
    const obstacle = applies.approve ? refusalOf('approve') : undefined;
    const isAuthor = wroteArguments(caller, entry) && may(caller, 'commands:send', entry.projectName);
    return {
      ...(isAuthor || actions.includes('approve') ? entry : this.masked(entry)),
      actions,
      cannotApprove: obstacle && { code: obstacle.code, message: this.maskedMessage(obstacle, entry) },
    };
  }

  masked<Entry extends AuditEntry>(entry: Entry): Entry {
    return maskedEntry(entry, this.parts.rulesOf);
  }

  /** A refusal can quote an argument or a halt. */
  private maskedMessage({ message }: Refusal, command: Command): string {
    return masksOf(command, this.parts.rulesOf).hide(message);
  }

  private check(action: CommandAction, caller: Caller, command: Command): void {
    const { rulesOf, timer } = this.parts;
    requireAccess(caller, 'commands:send', command.projectName);
    if (action === 'approve' || action === 'reject') requireApprover(command, caller, timer.now());
    if (action === 'approve' || action === 'resume') this.checkAgain(caller, command);
    if (action === 'retry') {
      retryTargets(command);
      checkCatalog(caller, command, rulesOf(command.projectName));
      requireSameRequest(command, rulesOf(command.projectName));
    }
  }

  private async end(caller: Caller, commandId: string, step: TimedStep): Promise<Command> {
    const { trail, writer, timer } = this.parts;
    const found = await trail.findCommand(caller, commandId);
    const end: Change<Command> = (record) => ({
      ...record,
      entry: step(record.entry, timer.now()),
      handOver: undefined,
    });
    return (await writer.update(found, end)).entry;
  }

  private async startSending(caller: Caller, found: AuditRecord<Command>, step: TimedStep): Promise<Command> {
    const { writer, dispatcher, rulesOf, transport, ids, timer } = this.parts;
    dispatcher.requireCapacity();
    const driver = ids.unique();
    const start: Change<Command> = (current) => {
      const entry = step(current.entry, timer.now());
      requireAccess(caller, 'commands:send', entry.projectName);
      this.checkAgain(caller, entry);
      const rules = rulesOf(entry.projectName);
      transport.checkCredentials(rules);
      secretHeaders(requireSameRequest(entry, rules));
      return { ...current, entry, driver };
    };
    const record = await writer.update(found, start).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.kind, error.code, this.maskedMessage(error, found.entry), error.details);
    });
    return dispatcher.start(record);
  }

  /** The config may have changed since the command was asked for, and the stored entry is not to be trusted. */
  private checkAgain(caller: Caller, command: Command): void {
    const { rulesOf } = this.parts;
    const fault = apiNameFault(command.apiName);
    if (fault !== null) throw invalidField('apiName', `apiName ${fault}.`);
    const rules = rulesOf(command.projectName);
    const state = command.approval?.state;
    const approvable =
      (state === 'approved' || command.status === 'pending_approval') && matchesDigest(command);
    if (checkCatalog(caller, command, rules)?.approval && !approvable) {
      const message = `${command.apiName} needs an approval that ${command.commandId} does not have. Ask for it again.`;
      throw new Refusal('forbidden', 'approval-needed', message);
    }
    requireSameRequest(command, rules);
  }
}
