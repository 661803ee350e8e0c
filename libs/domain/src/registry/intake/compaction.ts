import type { HeartbeatList } from '../ports.js';
import type { RegistryState } from '../state/registry-state.js';
import { newestOf, sendsHeartbeats } from '../status/instances.js';
import { parseHeartbeat } from './heartbeat.js';

/** A list this short is left alone. */
const SHORT_LIST = 500;

/**
 * Shortens the producers' list by a page, so that an older console still finds every project's newest
 * record on it. Gives false when there is nothing more to do for now.
 */
export async function compactSharedList(list: HeartbeatList, state: RegistryState): Promise<boolean> {
  if ((await list.length()) <= SHORT_LIST + 2 * state.projects.size) return false;
  return list.dropOldest(state.read('cursors').shared, newestRecords(state));
}

export async function compactInbox(list: HeartbeatList, state: RegistryState): Promise<boolean> {
  return (await list.length()) > SHORT_LIST && list.dropOldest(state.read('cursors').inbox, () => false);
}

/** Picks each known project's newest record, once however often it was pushed. */
function newestRecords(state: RegistryState): (entry: string) => boolean {
  const wanted = new Map<string, number | undefined>();
  return (entry) => {
    const reading = parseHeartbeat(entry);
    if (!reading.ok || !state.projects.get(reading.heartbeat.projectName)) return false;
    const { projectName, lastActiveAt } = reading.heartbeat;
    if (!wanted.has(projectName)) {
      const beating = [...state.instancesOf(projectName).values()].filter(sendsHeartbeats);
      wanted.set(projectName, newestOf(beating)?.lastActiveAt);
    }
    if (wanted.get(projectName) !== lastActiveAt) return false;
    wanted.set(projectName, undefined);
    return true;
  };
}
