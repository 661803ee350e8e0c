// A database that slows down, and three services that then time out on it one after another. None sends heartbeats.
import { randomInt } from 'node:crypto';
import { logListKey } from '@bls/protocol';
import { Redis } from 'ioredis';

const HOST = 'pg-main-1.db.svc';
/** Seconds from the start of the samples. It happens once. */
const SLOW = { from: 180, to: 300 };
const MOST_WAITING_LINES = 10_000;

/** Each service words the failure in its own way, and the last logs the most. */
const SERVICES = [
  { name: 'inventory', failsAfter: 10, requests: 2, error: `dial tcp ${HOST}:5432: i/o timeout` },
  {
    name: 'pricing',
    failsAfter: 20,
    requests: 3,
    error: `Connection to jdbc:postgresql://${HOST}/prices timed out`,
  },
  { name: 'search', failsAfter: 30, requests: 5, error: `connection to server at "${HOST}" failed` },
];

/** Gives a function that stops it. */
export function startDatabase(redisUrl: string): () => void {
  const redis = new Redis(redisUrl, { enableOfflineQueue: false });
  const report = (error: Error) => console.error(`The database sample cannot log: ${error.message}`);
  redis.on('error', report);
  const log = (project: string, level: string, msg: string) => {
    const [key, line] = [logListKey(project), JSON.stringify({ time: new Date(), level, msg })];
    Promise.all([redis.rpush(key, line), redis.ltrim(key, -MOST_WAITING_LINES, -1)]).catch(report);
  };
  let second = 0;
  const timer = setInterval(() => {
    const slowFor = ++second < SLOW.to ? second - SLOW.from : -1;
    log(
      'postgres',
      'info',
      slowFor < 0
        ? `checkpoint wrote ${randomInt(900)} buffers`
        : `slow query took ${randomInt(4000, 9000)} ms`,
    );
    for (const { name, failsAfter, requests, error } of SERVICES)
      for (let request = 0; request < requests; request++)
        if (slowFor >= failsAfter && request > 0) log(name, 'error', error);
        else log(name, 'info', `request served in ${randomInt(8, 120)} ms`);
  }, 1000);
  return () => {
    clearInterval(timer);
    redis.disconnect();
  };
}
