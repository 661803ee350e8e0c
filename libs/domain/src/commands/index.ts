export {
  addressFault,
  hostFault,
  isLoopbackHost,
  parseHostRules,
  type AddressPolicy,
} from './addresses/address-policy.js';
export { parseIpAddress, parseIpRange } from './addresses/ip-address.js';
export { MAX_NESTING, nestsTooDeep } from './state/canonical-json.js';
export { digestOf } from './state/digest.js';
export { apiNameFault, MAX_API_NAME_LENGTH, routeOf } from './addresses/api-name.js';
export type {
  AuditRange,
  AuditRecord,
  AuditStore,
  AuditUsage,
  AuditWrite,
  EntrySummary,
  FirstUse,
  WriteOutcome,
} from './audit/audit-store.js';
export { newEntryId } from './audit/entry-id.js';
export { isLongRunning, summaryOf as summaryOfEntry } from './audit/entry-summary.js';
export { TemplateRemover, withoutTemplates } from './audit/error-templates.js';
export { maskedEntry } from './audit/masked-entry.js';
export { exportAudit } from './audit/export.js';
export { AuditWriter, isOpen as isEntryOpen } from './audit/audit-writer.js';
export { AuditTrail } from './audit/audit-trail.js';
export { CommandDecisions } from './command-decisions.js';
export { CommandService } from './command-service.js';
export type {
  CommandPorts,
  CommandRules,
  CommandRulesOf,
  CommandTimer,
  CommandTelemetry,
  CommandTransport,
  Delivery,
  ErrorCounter,
  ProjectDirectory,
  IdsAndSignatures,
  OutgoingRequest,
} from './ports.js';
export type { CommandRequest, Requester } from './planning/validated-command.js';
export { exactJson, memberJson } from './planning/exact-json.js';
export { httpTemplateFaults } from './catalog/http-template-faults.js';
export { CommandPlanner } from './planning/command-planner.js';
export { CommandDispatcher } from './sending/command-dispatcher.js';
export { CommandRecovery } from './sending/command-recovery.js';
export { CommanderDoctor } from './doctor/commander-doctor.js';
