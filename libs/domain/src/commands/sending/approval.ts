import type { Command } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { Stamps } from '../ports.js';
import { wireCommand } from '../requests/order.js';
import { canonicalJson } from '../requests/plain-json.js';
import { calledOff, withEvent } from './progress.js';

export interface Consent {
  by: string;
  at: Millis;
  digest: string;
  reason?: string;
}

/** All that an approval covers. */
export function approvalText(command: Command, expiresAt: Millis): string {
  const { projectName, requestedBy, reason, target, results, rollout } = command;
  const targets = results.map(({ apiBaseUrl }) => apiBaseUrl);
  return canonicalJson([
    wireCommand(command),
    projectName,
    requestedBy,
    reason,
    target,
    targets,
    rollout?.plan,
    expiresAt,
  ]);
}

/** Whether the stored command is still the one that its approval stands for. */
export function isAsShown(command: Command, stamps: Stamps): boolean {
  const { approval } = command;
  return (
    approval !== undefined && approval.digest === stamps.digest(approvalText(command, approval.expiresAt))
  );
}

export function approve(command: Command, { digest, ...event }: Consent, stamps: Stamps): Command {
  const { commandId, approval, rollout } = command;
  if (approval?.state === 'expired' || (approval?.state === 'pending' && approval.expiresAt <= event.at)) {
    const message = `The time to approve ${commandId} ran out at ${new Date(approval.expiresAt).toISOString()}. Ask for the command again.`;
    throw new Refusal('gone', 'approval-expired', message);
  }
  if (approval?.state !== 'pending')
    throw new Refusal(
      'conflict',
      'not-pending',
      `${commandId} does not await approval: it is ${command.status}.`,
    );
  if (event.by.toLowerCase() === command.requestedBy.toLowerCase())
    throw new Refusal(
      'forbidden',
      'own-request',
      `${event.by} asked for ${commandId}, so someone else must approve it.`,
    );
  if (digest !== approval.digest || !isAsShown(command, stamps)) {
    const message = `${commandId} is not the request that this digest stands for. Read it again before approving.`;
    throw new Refusal('conflict', 'digest-mismatch', message, { field: 'digest' });
  }
  return {
    ...withEvent(command, { ...event, type: 'approved' }),
    status: 'running',
    approval: { ...approval, state: 'approved', approvedBy: event.by },
    rollout: rollout && { ...rollout, state: 'running' },
  };
}

export function expire(command: Command, now: Millis): Command {
  const lapsed = withEvent(calledOff(command, 'Nobody approved the command in time.', now), {
    at: now,
    type: 'expired',
  });
  return { ...lapsed, approval: command.approval && { ...command.approval, state: 'expired' } };
}
