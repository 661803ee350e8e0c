import type { RegistryState, StateRepository } from '../registry/index.js';
import { incidentsOf, type AlertState, type Delivery } from './incident-state.js';

const RECORDS_A_COMMIT = 400;

/** Formats 1 and 2 kept a project's alert state in the registry's record. It counts until it has been moved. */
export function unmovedAlertState(state: RegistryState, projectName: string): AlertState | undefined {
  return (state.projects.get(projectName) as { standing?: AlertState } | undefined)?.standing;
}

/** The migration from formats 1 and 2: alert states get their own table, and two outboxes become one. */
export async function moveAlertState(repository: StateRepository): Promise<void> {
  for (let finished = false; !finished;) finished = await repository.update(moveSome);
}

function moveSome(state: RegistryState): boolean {
  const { alertStates, deliveries } = incidentsOf(state);
  const secondOutbox = state.table<Delivery>('item-delivery');
  for (const [id, delivery] of secondOutbox) {
    deliveries.set(id, delivery);
    secondOutbox.delete(id);
  }
  for (const [name, project] of state.projects) {
    if (state.uncommittedCount >= RECORDS_A_COMMIT) return false;
    const { standing, ...rest } = project as typeof project & { standing?: AlertState };
    if (!standing) continue;
    if (!alertStates.get(name)) alertStates.set(name, standing);
    state.projects.set(name, rest);
  }
  return true;
}
