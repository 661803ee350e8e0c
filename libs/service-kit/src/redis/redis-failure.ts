import { messageOf, Refusal } from '@bls/domain';

const CANNOT_SERVE =
  /^(READONLY|LOADING|MASTERDOWN|CLUSTERDOWN|TRYAGAIN|BUSY|NOREPLICAS|MISCONF|NOAUTH|WRONGPASS|MOVED|ASK)\b/;

/** How managed services and proxies refuse a command that they lack, or one whose keys span slots. */
const UNSUPPORTED =
  /unknown (Redis )?(sub)?command|not allowed|not supported|unsupported|CROSSSLOT|same slot/i;

const CONNECTION_LOST =
  /^(Reached the max retries|Stream isn't writeable|Connection is closed|Command aborted)/;

export function redisUnavailable(reason: string, cause?: unknown): Refusal {
  const advice = /WRONGPASS|NOAUTH/.test(reason)
    ? 'Correct the login in REDIS_URL or REDIS_PASSWORD, and restart.'
    : 'Service resumes by itself when it is back.';
  const message = `Redis is not available (${reason}). ${advice}`;
  return new Refusal('unavailable', 'redis-unavailable', message, { cause, retryAfterMs: 1000 });
}

/** Turns an ioredis error into a refusal that names the cause. A bug of ours, such as a bad script, stays as it is. */
export function explainFailure(error: unknown): unknown {
  const reason = messageOf(error);
  if (error instanceof Refusal || error instanceof TypeError) return error;
  if (!(error instanceof Error) || error.name !== 'ReplyError')
    return redisUnavailable(CONNECTION_LOST.test(reason) ? 'connection closed' : reason, error);
  if (CANNOT_SERVE.test(reason)) return redisUnavailable(reason.replace(/ script: .*/, ''), error);
  if (/\bOOM\b/.test(reason)) {
    const message = 'Redis is at its maxmemory and refuses writes. Free memory there, or raise the limit.';
    return new Refusal('unavailable', 'redis-full', message, { cause: error, retryAfterMs: 1000 });
  }
  if (/NOPERM|user executing the script|ACL failure/.test(reason)) {
    const message = `This service's Redis user lacks a permission: ${reason}`;
    return new Refusal('unavailable', 'redis-denied', message, { cause: error });
  }
  if (UNSUPPORTED.test(reason)) {
    // The arguments that Redis quotes can be anyone's data.
    const cause = reason.replace(/(, with args beginning with| script): .*/s, '');
    const message = `This Redis does not support a command that the service needs: ${cause}`;
    return new Refusal('unavailable', 'redis-unsupported', message, { cause: error });
  }
  return error;
}

/** The cause of a failed connection, which ioredis can wrap or leave without a message. */
export function connectionFaultOf(error: Error): string {
  if ('lastNodeError' in error && error.lastNodeError instanceof Error)
    return connectionFaultOf(error.lastNodeError);
  if (error.message.includes('No such master')) return 'no sentinel knows the primary in REDIS_SENTINEL_NAME';
  if (error.message.startsWith('All sentinels are unreachable'))
    return error.message.replace(/^.*?ms\.( Last error)?/, 'no sentinel answers');
  return error.message || (error as NodeJS.ErrnoException).code || error.name;
}
