export * from './event-stream.js';
export * from './exact-json.js';
export * from './failure.js';
export * from './http.js';
export * from './identity.js';
export * from './query-client.js';
export * from './reads.js';
export * from './view-state.js';
