export * from './bars.js';
export * from './buckets.js';
export * from './histogram.js';
export * from './series-lines.js';
export * from './time-plot.js';
