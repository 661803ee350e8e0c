import type { Command } from '@bls/protocol';
import { requireAccess, type Caller } from '../access/index.js';
import { invalidField, Refusal } from '../refusal/index.js';
import { apiNameFault } from './addresses/api-name.js';
import type { AuditRecord } from './audit/audit-store.js';
import type { AuditLedger } from './audit/ledger.js';
import type { CommandRulesOf, CommandTimer, Courier, ProjectDirectory, Stamps } from './ports.js';
import { admit } from './requests/catalog.js';
import { someOf } from './requests/targets.js';
import { resume } from './rollouts/steps.js';
import { approve, isAsShown } from './sending/approval.js';
import type { CommandDispatcher } from './sending/dispatcher.js';
import { cancel, isPending, withoutDeparted } from './sending/progress.js';
import type { Step } from './sending/run.js';

export interface DecisionParts {
  ledger: AuditLedger;
  dispatcher: CommandDispatcher;
  directory: ProjectDirectory;
  courier: Courier;
  rulesOf: CommandRulesOf;
  timer: CommandTimer;
  stamps: Stamps;
}

/** A command that the caller may act on. */
export async function findCommand(
  ledger: AuditLedger,
  caller: Caller,
  commandId: string,
): Promise<AuditRecord<Command>> {
  const { entry, ...record } = await ledger.find(caller, commandId);
  if (entry.kind !== 'command')
    throw new Refusal('conflict', 'not-a-command', `${commandId} is a ${entry.kind}, not a command.`);
  requireAccess(caller, 'commands:send', entry.projectName);
  return { ...record, entry };
}

/** What people decide about a command that is already in the trail, on any replica. */
export class CommandDecisions {
  constructor(private readonly parts: DecisionParts) {}

  async approve(
    caller: Caller,
    commandId: string,
    digest: string,
    reason: string | undefined,
  ): Promise<Command> {
    const { ledger, directory, timer, stamps } = this.parts;
    const record = await findCommand(ledger, caller, commandId);
    const project = await directory.find(record.entry.projectName);
    return this.setGoing(caller, record, (command) => {
      const approved = approve(command, { by: caller.name, at: timer.now(), digest, reason }, stamps);
      const present = withoutDeparted(approved, project);
      if (present.results.some(isPending)) return present;
      const targets = someOf(command.results.map(({ apiBaseUrl }) => apiBaseUrl));
      const message = `None of the targets that ${commandId} was asked for is online: ${targets}. Ask for it again.`;
      throw new Refusal('conflict', 'instance-offline', message);
    });
  }

  async resume(caller: Caller, commandId: string, reason: string): Promise<Command> {
    if (reason.trim() === '') throw invalidField('reason', 'reason must say why the rollout may go on.');
    const { ledger, timer } = this.parts;
    const record = await findCommand(ledger, caller, commandId);
    return this.setGoing(caller, record, (command) =>
      resume(command, { by: caller.name, at: timer.now(), reason }),
    );
  }

  /** Requests that have already left are not called back, and their answers are still entered. */
  async cancel(caller: Caller, commandId: string, reason: string | undefined): Promise<Command> {
    const { ledger, timer } = this.parts;
    const cancelled = await ledger.update(await findCommand(ledger, caller, commandId), (record) => ({
      ...record,
      entry: cancel(record.entry, { by: caller.name, at: timer.now(), reason }),
      handOver: undefined,
    }));
    return cancelled.entry;
  }

  private async setGoing(caller: Caller, found: AuditRecord<Command>, step: Step): Promise<Command> {
    const { ledger, dispatcher, stamps } = this.parts;
    dispatcher.requireRoom();
    const driver = stamps.unique();
    const record = await ledger.update(found, (current) => {
      const entry = step(current.entry);
      this.checkAgain(caller, entry);
      return { ...current, entry, driver };
    });
    return dispatcher.start(record);
  }

  /** The config may have changed since the command was asked for, and the stored entry is not to be trusted. */
  private checkAgain(caller: Caller, command: Command): void {
    const { rulesOf, courier, stamps } = this.parts;
    requireAccess(caller, 'commands:send', command.projectName);
    const fault = apiNameFault(command.apiName);
    if (fault !== null) throw invalidField('apiName', `apiName ${fault}.`);
    const rules = rulesOf(command.projectName);
    const approved = command.approval?.state === 'approved' && isAsShown(command, stamps);
    if (admit(caller, command, rules)?.approval && !approved) {
      const message = `${command.apiName} needs an approval that ${command.commandId} does not have. Ask for it again.`;
      throw new Refusal('forbidden', 'approval-needed', message);
    }
    courier.checkCredentials(rules);
  }
}
