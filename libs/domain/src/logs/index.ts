export type * from './mapped-line.js';
export type * from './record-ports.js';
