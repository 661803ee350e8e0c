import type { Command } from '@bls/protocol';
import { canonicalJson } from '../../text/index.js';
import { MINUTE, type Millis } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { IdsAndSignatures } from '../ports.js';
import { withEvent } from '../state/transitions.js';

/** Time for a lone replica to be replaced. A rollout that waited longer should be looked at by a person. */
const VALID_FOR = 2 * MINUTE;

/**
 * Leaves a running command for the next replica, which goes on without being asked. Any application may be
 * able to write to Redis, so the record is signed: a forged one is never sent. Null when it cannot be signed.
 */
export function handOver(
  record: AuditRecord<Command>,
  at: Millis,
  ids: IdsAndSignatures,
): AuditRecord<Command> | null {
  const entry = withEvent(record.entry, { at, type: 'handed-over' });
  const seal = sealOf(entry, at, ids);
  return seal === null ? null : { ...record, entry, driver: undefined, handOver: { at, seal } };
}

export function mayTakeOver(
  { entry, handOver }: AuditRecord<Command>,
  now: Millis,
  ids: IdsAndSignatures,
): boolean {
  return (
    handOver !== undefined &&
    entry.status === 'running' &&
    now - handOver.at < VALID_FOR &&
    handOver.seal === sealOf(entry, handOver.at, ids)
  );
}

function sealOf(entry: Command, at: Millis, ids: IdsAndSignatures): string | null {
  return ids.sign(canonicalJson([entry, at]));
}
