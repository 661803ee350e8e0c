export {
  addressFault,
  hostFault,
  isLoopbackHost,
  parseHostRules,
  type AddressPolicy,
} from './addresses/address-policy.js';
export { apiNameFault, MAX_API_NAME_LENGTH, routeOf } from './addresses/api-name.js';
export type {
  AuditRange,
  AuditRecord,
  AuditStore,
  AuditWrite,
  EntryFacts,
  FirstUse,
  WriteOutcome,
} from './audit/audit-store.js';
export { newEntryId } from './audit/entry-id.js';
export { exportAudit } from './audit/export.js';
export { AuditLedger, isOpen as isEntryOpen } from './audit/ledger.js';
export { AuditTrail } from './audit/trail.js';
export { CommandDecisions } from './command-decisions.js';
export { CommandDesk } from './command-desk.js';
export type {
  CommandRules,
  CommandRulesOf,
  CommandTimer,
  CommandWitness,
  Courier,
  Delivery,
  ErrorCounter,
  ProjectDirectory,
  Stamps,
} from './ports.js';
export type { CommandRequest, Requester } from './requests/order.js';
export { CommandPlanner } from './requests/planner.js';
export { CommandDispatcher } from './sending/dispatcher.js';
export { CommandPatrol } from './sending/patrol.js';
export { commanderFinding, examineTargets, type TargetDoctorParts } from './target-doctor.js';
