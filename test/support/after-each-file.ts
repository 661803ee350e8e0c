import { cleanUp } from './processes.js';

afterAll(cleanUp);
