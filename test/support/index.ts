export * from './api.js';
export * from './processes.js';
export * from './redis.js';
export * from './run.js';
export * from './services.js';
export * from './target.js';
export * from './wait-for.js';
