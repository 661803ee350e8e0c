export * from './compare-text.js';
export * from './csv.js';
export { escapeRegExp as escapePattern } from 'es-toolkit';
export * from './project-name.js';
export * from '@bls/protocol';
export * from './json-tokens.js';
export * from './grouped-by.js';
export * from './json-values.js';
