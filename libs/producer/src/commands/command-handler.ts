import type { IncomingMessage, ServerResponse } from 'node:http';
import { describe } from '../faults.js';
import {
  commandReceiver,
  refuse,
  type Action,
  type CommandAnswer,
  type CommandOptions,
  type CommandRequest,
} from './receiver.js';

const MAX_BODY_BYTES = 1024 * 1024;

/** A listener for `http.createServer`, and middleware for Express and Nest. */
export interface CommandHandler {
  (request: IncomingMessage, response: ServerResponse, next?: () => void): void;
  /** For a framework that reads and writes HTTP its own way. */
  receive(request: CommandRequest): Promise<CommandAnswer>;
}

/** `actions` maps each `apiName`, such as `/api/reload`, to what it does. */
export function commandHandler(
  actions: Record<string, Action>,
  options: CommandOptions = {},
): CommandHandler {
  const receive = commandReceiver(new Map(Object.entries(actions)), options);
  const paths = Object.keys(actions).map((name) => new URL(name, 'http://instance').pathname);

  const answer = async (request: IncomingMessage): Promise<CommandAnswer> => {
    if (request.method !== 'POST') return refuse(404, 'Only commands are served here.');
    const body = await bodyOf(request);
    return body === null
      ? refuse(413, 'The command is larger than 1MB.')
      : receive({ headers: request.headers, body });
  };

  const listener = (request: IncomingMessage, response: ServerResponse, next?: () => void) => {
    // `apiBaseUrl` may end in a path of its own, which comes before the name.
    const [path = ''] = (request.url ?? '').split('?');
    const isCommand = request.method === 'POST' && paths.some((name) => path.endsWith(name));
    if (next && !isCommand) return next();

    void answer(request)
      .catch((error: unknown) => refuse(400, describe(error)))
      .then(({ status, body }) => {
        if (!response.headersSent)
          response.writeHead(status, { 'content-type': 'application/json' }).end(body);
      });
  };
  return Object.assign(listener, { receive });
}

async function bodyOf(
  request: IncomingMessage & { rawBody?: Buffer; body?: unknown },
): Promise<Buffer | string | null> {
  // A body parser came first. The console writes compact JSON, so writing it again gives the signed bytes.
  if (request.readableEnded) return request.rawBody ?? JSON.stringify(request.body ?? null);

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_BODY_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
