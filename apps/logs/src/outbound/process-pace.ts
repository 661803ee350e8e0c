import { setTimeout as sleep } from 'node:timers/promises';
import type { Pace } from '@bls/domain';

export const processPace: Pace = { elapsed: () => performance.now(), sleep: (length) => sleep(length) };
