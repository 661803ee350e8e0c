import { setTimeout as sleep } from 'node:timers/promises';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { remark } from '../terminal/index.js';
import { ConsoleClient, ConsoleError } from './console-client.js';

const RECONNECT_AFTER = 1000;
/** The services write to a quiet stream at least every 15 s, so a longer silence is a dead connection. */
const SILENCE_LIMIT = 45_000;

export type EventOf<Events> = { [Name in keyof Events]: { event: Name; data: Events[Name] } }[keyof Events];

/** Follows server-sent events across restarts of the console, until the caller stops or is refused. */
export async function* followEvents<Events>(
  client: ConsoleClient,
  path: string,
  query: object = {},
): AsyncGenerator<EventOf<Events>> {
  let lastEventId: string | undefined;
  let lost = false;
  for (;;) {
    const connection = new AbortController();
    const silence = setTimeout(() => connection.abort(new Error('the stream fell silent')), SILENCE_LIMIT);
    try {
      const headers = lastEventId ? { 'last-event-id': lastEventId } : undefined;
      const { body } = await client.open(path, query, 'text/event-stream', {
        signal: connection.signal,
        headers,
      });
      if (lost) remark('Connected again.');
      lost = false;
      const parser = new EventSourceParserStream({ onComment: () => silence.refresh() });
      const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(parser);
      for await (const { id, event, data } of events ?? []) {
        silence.refresh();
        lastEventId = id ?? lastEventId;
        yield { event, data: JSON.parse(data) as unknown } as EventOf<Events>;
      }
    } catch (error) {
      const failure = error instanceof ConsoleError ? error : client.noAnswer(error as Error);
      if (failure.status !== null && failure.status < 500) throw failure;
      if (!lost) remark(`${failure.message} Trying again…`);
      lost = true;
    } finally {
      clearTimeout(silence);
      connection.abort();
    }
    await sleep(RECONNECT_AFTER);
  }
}
