import { suite } from '../support/jest-options.mjs';

export default suite({ testMatch: ['<rootDir>/test/stored-format/**/*.spec.ts'], maxWorkers: 2 });
