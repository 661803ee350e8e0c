import type { Command } from '@bls/protocol';
import { MINUTE, type Millis } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { Stamps } from '../ports.js';
import { canonicalJson } from '../requests/plain-json.js';
import { withEvent } from './progress.js';

/** Time for a lone replica to be replaced. A rollout that waited longer should be looked at by a person. */
const GOOD_FOR = 2 * MINUTE;

/**
 * Leaves a running command for the next replica, which goes on without being asked. Any application may be
 * able to write to Redis, so the record is sealed: a forged one is never sent. Null when it cannot be sealed.
 */
export function handOver(
  record: AuditRecord<Command>,
  at: Millis,
  stamps: Stamps,
): AuditRecord<Command> | null {
  const entry = withEvent(record.entry, { at, type: 'handed-over' });
  const seal = stamps.seal(canonicalJson([entry, at]));
  return seal === null ? null : { ...record, entry, driver: undefined, handOver: { at, seal } };
}

export function mayTakeOver({ entry, handOver }: AuditRecord<Command>, now: Millis, stamps: Stamps): boolean {
  return (
    handOver !== undefined &&
    entry.status === 'running' &&
    now - handOver.at < GOOD_FOR &&
    handOver.seal === stamps.seal(canonicalJson([entry, handOver.at]))
  );
}
