export * from './clock.js';
export * from './duration.js';
export * from './instant.js';
export { SteadyTime } from './steady-time.js';
export { ZONE_ABBREVIATION } from './zone-abbreviations.js';
export { isTimeZone, ZONE_NAME } from './zone.js';
