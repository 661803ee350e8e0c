import { copyProgressContract } from './copy-progress.contract.js';
import { logsWithHistory } from './history.fixture.js';
import { InMemoryHistory } from './in-memory-history.js';
import { logHistoryContract } from './log-history.contract.js';
import { sameAnswersContract } from './same-answers.contract.js';

describe('history', () => logHistoryContract(() => new InMemoryHistory()));
describe('both tiers', () => sameAnswersContract(() => new InMemoryHistory(), 20));
describe('the progress of the copy', () =>
  copyProgressContract(() => {
    const logs = logsWithHistory();
    return { logs, progress: logs.progress };
  }));
