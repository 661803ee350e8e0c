import type { ServerMemory } from '@bls/domain';

/** Reads a field of what `INFO` answered. */
export function infoField(info: string, name: string): string {
  return new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1] ?? '';
}

export function serverMemory(info: string): ServerMemory {
  const figure = (name: string) => Number(infoField(info, name));
  return {
    server: infoField(info, 'run_id'),
    used: figure('used_memory') - figure('mem_not_counted_for_evict'),
    max: figure('maxmemory') || null,
  };
}
