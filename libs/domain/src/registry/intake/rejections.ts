import type { HeartbeatFlood, RejectedHeartbeat, RejectedReport } from '@bls/protocol';
import { isEqual } from 'es-toolkit';
import { inScope } from '../../access/index.js';
import { credentialMasks } from '../../logs/index.js';
import { HOUR, MINUTE, type Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';

const MAX_SAMPLES = 50;
const MAX_SAMPLES_OF_A_KIND = 5;
const SAMPLE_LENGTH = 300;
const MAX_FLOODS = 20;
const FLOOD_KEPT_FOR = HOUR;

/** One producer's repeated mistake must not push every other out of the sample. */
export function recordRejection(state: RegistryState, rejected: RejectedHeartbeat): void {
  const { count, samples } = state.read('rejections');
  const sample = { ...rejected, entry: rejected.entry.slice(0, SAMPLE_LENGTH) };
  let alike = 1;
  const kept = samples.filter(
    ({ reason, entry }) =>
      entry !== sample.entry && (reason !== sample.reason || ++alike <= MAX_SAMPLES_OF_A_KIND),
  );
  state.write('rejections', { count: count + 1, samples: [sample, ...kept].slice(0, MAX_SAMPLES) });
}

/** An entry that names no project could be anyone's, so only a caller who may see every project gets it. */
export function rejectedReport(state: RegistryState, scope: readonly string[]): RejectedReport {
  const { count, samples: stored } = state.read('rejections');
  const samples = stored.map((sample) => ({ ...sample, entry: credentialMasks.mask(sample.entry) }));
  const floods = state.read('floods');
  if (scope.includes('*')) return { rejected: count, samples, floods };

  const own = ({ projectName }: { projectName?: string }) =>
    projectName !== undefined && inScope(scope, projectName);
  const ownSamples = samples.filter(own);
  return { rejected: ownSamples.length, samples: ownSamples, floods: floods.filter(own) };
}

/** Counts each project's heartbeats by the minute, on the replica that folds. */
export class FloodMeter {
  private startedAt: Millis = 0;
  private readonly counts = new Map<string, number>();

  count(recent: ReadonlyMap<string, number>, now: Millis, maxProjects: number): void {
    if (now - this.startedAt >= MINUTE) {
      this.startedAt = now;
      this.counts.clear();
    }
    for (const [projectName, count] of recent) {
      if (this.counts.size >= maxProjects && !this.counts.has(projectName)) continue;
      this.counts.set(projectName, (this.counts.get(projectName) ?? 0) + count);
    }
  }

  /** Stores the projects that flood, and drops those that stopped an hour ago. */
  recordFloods(state: RegistryState, now: Millis): void {
    const { floodRate } = state.policy;
    const named = state.read('floods');

    const current: HeartbeatFlood[] = [];
    for (const [projectName, perMinute] of this.counts) {
      if (perMinute <= floodRate || !state.projects.get(projectName)) continue;
      if (perMinute <= floodRate * state.instancesOf(projectName).size) continue;
      current.push({ projectName, at: this.startedAt, perMinute });
    }
    const earlier = named.filter(
      ({ projectName, at }) =>
        now - at < FLOOD_KEPT_FOR && !current.some((flood) => flood.projectName === projectName),
    );
    const floods = [...current.sort((a, b) => b.perMinute - a.perMinute), ...earlier].slice(0, MAX_FLOODS);
    if (!isEqual(floods, named)) state.write('floods', floods);
  }
}
