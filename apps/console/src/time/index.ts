export * from './moment.js';
export * from './range-picker.js';
export * from './server-clock.js';
export * from './time-format.js';
export * from './time-range.js';
