import type { AuditRecord } from '@bls/domain';
import type { Command, RolloutBatch, TargetResult } from '@bls/protocol';

// While a command to many targets runs, its hash holds a field for each target and each batch, and a step
// writes only the fields that changed. Every other entry is the one field `record`.

const MIN_TARGETS = 20;

type StoredCommand = Omit<AuditRecord<Command>, 'revision'>;
export type Parts = Record<string, string>;

export function isStoredInParts(record: AuditRecord): record is AuditRecord<Command> {
  const { entry, driver } = record;
  return (
    entry.kind === 'command' &&
    entry.status === 'running' &&
    driver !== undefined &&
    entry.results.length >= MIN_TARGETS
  );
}

export function toParts({ revision, entry, ...coordination }: AuditRecord<Command>): Parts {
  const { results, rollout, reach, events, ...request } = entry;
  const { joined, left, ...progress } = reach;
  const head = { ...coordination, entry: { ...request, rollout: rollout && { ...rollout, batches: [] } } };
  const parts: [string, unknown][] = [
    ...Object.entries({ head, progress, changes: { joined, left }, events }),
    ...results.map((result, index): [string, unknown] => [`result:${index}`, result]),
    ...(rollout?.batches ?? []).map((batch, index): [string, unknown] => [`batch:${index}`, batch]),
  ];
  return Object.fromEntries(parts.map(([field, value]) => [field, JSON.stringify(value)]));
}

export function fromParts(parts: Parts): StoredCommand {
  const read = <T>(field: string) => JSON.parse(parts[field] ?? '') as T;
  const readList = <T>(name: string) => {
    const items: T[] = [];
    while (`${name}:${items.length}` in parts) items.push(read<T>(`${name}:${items.length}`));
    return items;
  };
  const { entry, ...coordination } = read<StoredCommand>('head');
  return {
    ...coordination,
    entry: {
      ...entry,
      results: readList<TargetResult>('result'),
      reach: { ...read<Command['reach']>('progress'), ...read<object>('changes') },
      events: read('events'),
      ...(entry.rollout && { rollout: { ...entry.rollout, batches: readList<RolloutBatch>('batch') } }),
    },
  };
}

export function changedParts(parts: Parts, previous: Parts): Parts {
  return Object.fromEntries(Object.entries(parts).filter(([field, text]) => text !== previous[field]));
}
