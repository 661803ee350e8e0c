import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { SegmentScanner, type BlockBytes } from '@bls/domain';
import { connect, type ThreadSide } from './thread-calls.js';

const own: ThreadSide = { scan: (task) => scanner.scan(task) };
const store = connect<BlockBytes, ThreadSide>(parentPort as MessagePort, own);
// Scans that have had a turn go on one at a time, so a new one waits for one slice and not for all of them.
let turns = Promise.resolve();
const clock = { elapsed: () => performance.now(), sleep: () => (turns = turns.then(() => setImmediate())) };
const scanner: SegmentScanner = new SegmentScanner(
  store,
  clock,
  (workerData as { cacheBytes: number }).cacheBytes,
);
