export { ErrorBackfill } from './error-backfill.js';
export { ErrorGroupSearch } from './error-group-search.js';
export { recordErrors } from './error-recorder.js';
export { NewErrorSearch } from './new-error-search.js';
export * from './ports.js';
