export * from './compare-text.js';
export * from './csv.js';
export * from './escape-pattern.js';
export * from './project-name.js';
export * from '@bls/protocol';
export * from './normalize-name.js';
export * from './json-tokens.js';
export * from './json-values.js';
