export * from './client-command.js';
export * from './console-client.js';
export * from './event-stream.js';
