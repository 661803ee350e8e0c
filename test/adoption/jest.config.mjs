import { suite } from '../support/jest-options.mjs';

export default suite({
  testMatch: ['<rootDir>/test/adoption/**/*.spec.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  maxWorkers: 2,
});
