import {
  COMMAND_PHASES,
  phaseOf,
  type AuditEntry,
  type Command,
  type CommandPhase,
  type TargetResult,
} from './commands.js';

export interface CommandDelivery {
  at: number;
  instances: string[];
  /** False when the request left and no answer came, so it may or may not have arrived. */
  answered: boolean;
}

/** The requests of a command that reached a target, or may have. Oldest first. */
export function deliveriesOf({ results }: Command): CommandDelivery[] {
  return results
    .flatMap(({ sentAt, instances, httpStatus, status }) => {
      const answered = httpStatus !== null;
      const mayHaveArrived = answered || status === 'unknown' || status === 'running';
      return sentAt !== undefined && mayHaveArrived ? { at: sentAt, instances, answered } : [];
    })
    .sort((a, b) => a.at - b.at);
}

/** From a command's first delivery to its last. One that reached no target stands at its creation. */
export function commandSpan(command: Command): { from: number; to: number } {
  const deliveries = deliveriesOf(command);
  return { from: deliveries[0]?.at ?? command.createdAt, to: deliveries.at(-1)?.at ?? command.createdAt };
}

/** `partial` succeeded wherever it was sent, but was not sent to every instance that it was meant for. */
export type ShownPhase = CommandPhase | 'partial' | 'rejected';
export const SHOWN_PHASES: readonly ShownPhase[] = [...COMMAND_PHASES, 'partial', 'rejected'];

export function shownPhase(entry: AuditEntry): ShownPhase {
  const phase = phaseOf(entry);
  if (entry.kind !== 'command') return phase;
  if (entry.approval?.state === 'rejected') return 'rejected';
  if (phase !== 'succeeded' || entry.target === 'one') return phase;
  const sharesUrl = entry.results.some(({ instances }) => instances.length > 1);
  return isPartial(entry) || sharesUrl || entry.reach.joined.length > 0 ? 'partial' : phase;
}

export type DeliveryState = 'waiting' | 'sending' | 'answered' | 'may-have-run' | 'not-sent';

/** What is known of whether a target got the command. `status` alone does not say: `failed` can mean either. */
export function deliveryOf({ status, httpStatus }: TargetResult): DeliveryState {
  if (status === 'pending') return 'waiting';
  if (status === 'running') return 'sending';
  if (status === 'unknown') return 'may-have-run';
  return httpStatus === null ? 'not-sent' : 'answered';
}

/** Whether a command succeeded although some of its targets went offline and never got it. */
export function isPartial(entry: AuditEntry): boolean {
  return (
    entry.kind === 'command' &&
    entry.status === 'succeeded' &&
    entry.results.some(({ status }) => status === 'skipped')
  );
}
