export * from './clock.js';
export * from './duration.js';
export * from './instant.js';
export { isTimeZone } from './zone.js';
