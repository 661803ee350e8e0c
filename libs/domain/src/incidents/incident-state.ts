import type { LogRuleChange } from '@bls/protocol';
import type { RegistryState } from '../registry/index.js';
import type { Millis } from '../time/index.js';
import type { AlertState, Delivery, HeldAlert, NewErrorWatch, RuleRecord } from './stored-values.js';

/**
 * The tables that only this area reads and writes. They are stored in the registry's commits, so a
 * status and the alert about it are stored together or not at all.
 */
export function incidentsOf(store: Pick<RegistryState, 'table'>) {
  return {
    /** By project. */
    alertStates: store.table<AlertState>('alert-state'),
    deliveries: store.table<Delivery>('delivery'),
    /** By channel, the time before which nothing is sent to it. */
    pauses: store.table<Millis>('channel-pause'),
    heldAlerts: store.table<HeldAlert>('held-alert'),
    logRules: store.table<RuleRecord>('log-rule'),
    /** By project, oldest first. */
    ruleChanges: store.table<LogRuleChange[]>('rule-changes'),
    newErrorWatches: store.table<NewErrorWatch>('new-error-watch'),
    /** Since when each has waited for a person. */
    announcedCommands: store.table<Millis>('announced-command'),
    /** How many rounds of each job have been committed. */
    rounds: store.table<number>('rounds'),
  };
}

export function hasLogRules(state: RegistryState, projectName: string): boolean {
  return [...incidentsOf(state).logRules.values()].some(({ project }) => project === projectName);
}
