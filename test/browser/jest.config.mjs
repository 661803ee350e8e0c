import { base } from '../../jest.config.mjs';

export default { ...base, rootDir: '../..', testMatch: ['<rootDir>/test/browser/**/*.spec.ts'] };
