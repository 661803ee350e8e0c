/** What the service's own log says for each action that it records. */
export const AUDITED_ACTIONS = {
  'logs.erase': 'Erasure requested',
  'logs.erase.dry-run': 'Erasure tried',
  'logs.export': 'Logs exported',
  'logs.history.remove': 'Log history removed',
  'logs.purge': 'Purge requested',
  'logs.purge.dry-run': 'Purge tried',
  'logs.purge.ended': 'Purge ended',
  'records.erase': 'Records erased',
  'records.lookup': 'Records looked up',
};

/** Only a hash of `userId` is written. */
export type Audit = (
  action: keyof typeof AUDITED_ACTIONS,
  entry: { caller: string; userId?: string; [detail: string]: unknown },
) => void;
