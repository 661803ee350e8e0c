import type { Approval, Command, CommandRole } from '@bls/protocol';
import { holdsRole, type Caller } from '../../access/index.js';
import { Refusal } from '../../refusal/index.js';
import { digestOf } from '../../text/index.js';
import type { Millis } from '../../time/index.js';
import { addedContent, wireCommand } from './outgoing-request.js';
import { withEvent, endEarly } from './transitions.js';

export interface Decision {
  caller: Caller;
  at: Millis;
  reason?: string;
}

export function awaitApproval(command: Command, role: CommandRole, within: Millis): Command {
  const expiresAt = command.createdAt + within;
  const approval = { state: 'pending', digest: approvalDigest(command, expiresAt), role, expiresAt } as const;
  const rollout = command.rollout && { ...command.rollout, state: 'pending' as const };
  return { ...command, status: 'pending_approval', approval, rollout };
}

/** Stands for all that an approver agrees to. */
function approvalDigest(command: Command, expiresAt: Millis): string {
  const { projectName, requestedBy, reason, target, results, rollout } = command;
  const targets = results.map(({ apiBaseUrl }) => apiBaseUrl);
  const request = [wireCommand(command), projectName, requestedBy, reason, target, targets];
  return digestOf([...request, rollout?.plan, expiresAt, ...addedContent(command)]);
}

/** Whether the stored command is still the one that its approval stands for. */
export function matchesDigest(command: Command): boolean {
  const { approval } = command;
  return approval !== undefined && approval.digest === approvalDigest(command, approval.expiresAt);
}

/** Stands for a person who signed on. Absent for a token, which has only its name. */
export function requesterIdOf({ signOn }: Caller): string | undefined {
  return signOn && digestOf([signOn.issuer, signOn.subject]);
}

export function wroteArguments(caller: Caller, { requestedBy, requesterId, writtenBy }: Command): boolean {
  return writtenBy === undefined && caller.name === requestedBy && requesterIdOf(caller) === requesterId;
}

/** Returns the approval that this caller may give or reject now. Throws when there is none. */
export function requireApprover(command: Command, caller: Caller, now: Millis): Approval {
  const { commandId, projectName, approval, requestedBy, requesterId } = command;
  if (approval?.state === 'expired' || (approval?.state === 'pending' && approval.expiresAt <= now)) {
    const message = `The time to approve ${commandId} ran out at ${new Date(approval.expiresAt).toISOString()}. Ask for the command again.`;
    throw new Refusal('gone', 'approval-expired', message);
  }
  if (approval?.state !== 'pending') {
    const message = `${commandId} does not await approval: it is ${command.status}.`;
    throw new Refusal('conflict', 'not-pending', message);
  }
  const samePerson = requesterId !== undefined && requesterId === requesterIdOf(caller);
  if (samePerson || caller.name.toLowerCase() === requestedBy.toLowerCase()) {
    const message = `${caller.name} asked for ${commandId}, so someone else must approve or reject it.`;
    throw new Refusal('forbidden', 'own-request', message);
  }
  if (!holdsRole(caller, approval.role, projectName)) {
    const message = `To approve or reject ${commandId} needs the ${approval.role} role for ${projectName}, which ${caller.name} lacks.`;
    throw new Refusal('forbidden', 'missing-role', message);
  }
  return approval;
}

export function approve(command: Command, { caller, at, reason }: Decision, digest: string): Command {
  const { commandId, rollout } = command;
  const approval = requireApprover(command, caller, at);
  if (digest !== approval.digest || !matchesDigest(command)) {
    const message = `${commandId} is not the request that this digest stands for. Read it again before approving.`;
    throw new Refusal('conflict', 'digest-mismatch', message, { field: 'digest' });
  }
  return {
    ...withEvent(command, { at, type: 'approved', by: caller.name, reason }),
    status: 'running',
    approval: { ...approval, state: 'approved', approvedBy: caller.name },
    rollout: rollout && { ...rollout, state: 'running' },
  };
}

export function reject(command: Command, { caller, at, reason }: Decision): Command {
  const approval = requireApprover(command, caller, at);
  const ended = endEarly(
    command,
    { at, type: 'cancelled', by: caller.name, reason },
    'The command was rejected.',
  );
  return { ...ended, approval: { ...approval, state: 'rejected', rejectedBy: caller.name } };
}

export function expire(command: Command, now: Millis): Command {
  const expired = endEarly(command, { at: now, type: 'expired' }, 'Nobody approved the command in time.');
  return { ...expired, approval: command.approval && { ...command.approval, state: 'expired' } };
}
