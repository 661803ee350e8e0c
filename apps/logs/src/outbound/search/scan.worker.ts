import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { SegmentScanner, type BlockBytes } from '@bls/domain';
import { connect, type ThreadSide } from './thread-calls.js';

const own: ThreadSide = { scan: (task) => scanner.scan(task) };
const store = connect<BlockBytes, ThreadSide>(parentPort as MessagePort, own);
const clock = { elapsed: () => performance.now(), sleep: () => setImmediate() };
const scanner: SegmentScanner = new SegmentScanner(
  store,
  clock,
  (workerData as { cacheBytes: number }).cacheBytes,
);
