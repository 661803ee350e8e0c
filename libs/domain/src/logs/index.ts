export type * from './lines/mapped-line.js';
export type * from './record-ports.js';
