export * from './colour.js';
export * from './exit-codes.js';
export * from './local-time.js';
export * from './output.js';
export * from './table.js';
