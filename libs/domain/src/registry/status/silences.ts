import type { Silence } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';

/** The silence in force. One that was set before a project's first heartbeat goes on after it. */
export function silenceOf(state: RegistryState, projectName: string, now: Millis): Silence | undefined {
  const silence = state.projects.get(projectName)?.silence ?? state.logOnlySilences.get(projectName);
  return silence && silence.until > now ? silence : undefined;
}
