export { LegacyMaintenance } from './maintenance.js';
export type * from './ports.js';
export { examineLegacyKeys } from './registry-contents.js';
