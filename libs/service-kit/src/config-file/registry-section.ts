import { duration } from '../settings/value-kinds.js';

export const registrySection = {};

export const registryProjectFields = { offlineAfter: duration };
