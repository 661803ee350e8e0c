import { createParser } from 'eventsource-parser';
import { parseExactly } from './exact-json.js';
import { ApiFailure } from './failure.js';
import { open } from './http.js';

const FIRST_RETRY = 500;
const LONGEST_RETRY = 5000;
/** The services send a comment every few seconds, so a longer silence is a dead connection. */
const LONGEST_SILENCE = 12_000;

export interface Subscription<Events> {
  path: string;
  query?: object;
  /** Where to begin; later connections resume after the last event. */
  resumeFrom?: string;
  on: { [Name in keyof Events]: (data: Events[Name], id: string | undefined) => void };
  /** Null once connected; a failure while the stream is being retried, or has been refused for good. */
  onConnection?: (failure: ApiFailure | null) => void;
  signal: AbortSignal;
}

/**
 * Follows server-sent events until `signal` fires. A hidden tab closes its connection and resumes
 * when shown, since a browser has only six HTTP/1 connections to a host for all its tabs.
 */
export async function follow<Events>(subscription: Subscription<Events>): Promise<void> {
  const { path, signal, onConnection } = subscription;
  const position = { id: subscription.resumeFrom };
  let retry = FIRST_RETRY;
  while (!signal.aborted) {
    if (document.hidden) {
      await pause(signal, Infinity);
      continue;
    }
    const attempt = new AbortController();
    document.addEventListener('visibilitychange', () => attempt.abort(), { signal: attempt.signal });
    try {
      await read(subscription, position, attempt, () => {
        retry = FIRST_RETRY;
        onConnection?.(null);
      });
    } catch (cause) {
      if (signal.aborted || document.hidden) continue;
      const failure = cause instanceof ApiFailure ? cause : new ApiFailure(path, undefined, { cause });
      onConnection?.(failure);
      if (!failure.mayClear) return;
    } finally {
      attempt.abort();
    }
    await pause(signal, retry);
    retry = Math.min(retry * 2, LONGEST_RETRY);
  }
}

async function read<Events>(
  { path, query, on, signal }: Subscription<Events>,
  position: { id: string | undefined },
  attempt: AbortController,
  onOpen: () => void,
): Promise<void> {
  const watch = () => setTimeout(() => attempt.abort(), LONGEST_SILENCE);
  let watchdog = watch();
  try {
    const { body } = await open(path, {
      query,
      headers: { accept: 'text/event-stream', ...(position.id && { 'last-event-id': position.id }) },
      signal: AbortSignal.any([signal, attempt.signal]),
    });
    if (!body) throw new ApiFailure(path);
    onOpen();
    const parser = createParser({
      onEvent({ event = '', data, id }) {
        position.id = id ?? position.id;
        if (Object.hasOwn(on, event) && !signal.aborted)
          on[event as keyof Events](parseExactly(data) as Events[keyof Events], id);
      },
    });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      // An id without data moves the resume point, and the parser reports only events that have data.
      parser.feed(chunk.value.replace(/^(id: .*\n)\n/gm, '$1data:\n\n'));
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Waits until the time has passed, the tab is shown or hidden, or `signal` fires. */
function pause(signal: AbortSignal, milliseconds: number): Promise<void> {
  const waiting = new AbortController();
  return new Promise<unknown>((resolve) => {
    signal.addEventListener('abort', resolve, { signal: waiting.signal });
    document.addEventListener('visibilitychange', resolve, { signal: waiting.signal });
    if (milliseconds < Infinity) setTimeout(resolve, milliseconds);
  }).then(() => waiting.abort());
}
