import type { MessagePort, Worker } from 'node:worker_threads';
import { Refusal, type ScanResult, type ScanTask } from '@bls/domain';
import { createBirpc, type BirpcReturn } from 'birpc';

export interface ThreadSide {
  scan(task: ScanTask): Promise<ScanResult>;
}

/** birpc puts a call's error under `e`. */
interface Message {
  e?: unknown;
  refusal?: ConstructorParameters<typeof Refusal>;
}

/** Lets two threads call each other. A `Refusal` arrives as one, so a search says that Redis is away. */
export function connect<Remote extends object, Local extends object>(
  port: MessagePort | Worker,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    serialize: (message: Message): Message => {
      const { e } = message;
      return e instanceof Refusal
        ? {
            ...message,
            e: undefined,
            refusal: [e.kind, e.code, e.message, { retryAfterMs: e.details.retryAfterMs }],
          }
        : message;
    },
    deserialize: (message: Message) =>
      message.refusal ? { ...message, e: new Refusal(...message.refusal) } : message,
    // A scan has a time limit of its own, and so has every Redis command.
    timeout: -1,
  });
}
