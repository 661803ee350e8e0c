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
  // A scan asks for many blocks at once, and each message costs a system call, so those of one turn go together.
  const waiting: unknown[] = [];
  const send = () => port.postMessage(waiting.splice(0));
  return createBirpc<Remote, Local>(local, {
    post: (message) => void (waiting.push(message) === 1 && process.nextTick(send)),
    on: (listener) =>
      void port.on('message', (messages: unknown[]) => messages.forEach((each) => listener(each))),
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
