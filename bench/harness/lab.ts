import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { until } from './timing.js';

const KEPT_OUTPUT = 20_000;

export interface Program {
  pid: number;
  /** The end of what it has printed. */
  output(): string;
  /** Waits until `ready` holds, and fails with the program's output if it exits first. */
  whenReady(ready: () => boolean | Promise<boolean>): Promise<void>;
  stop(): Promise<void>;
}

/** Owns what a run starts, so that nothing outlives it. */
export class Lab {
  private readonly undos: (() => unknown)[] = [];

  onClose(undo: () => unknown): void {
    this.undos.push(undo);
  }

  /** A lab for one part of a run, which can be closed early to free the machine for the next. */
  async part<T>(work: (lab: Lab) => Promise<T>): Promise<T> {
    const part = new Lab();
    this.onClose(() => part.close());
    try {
      return await work(part);
    } finally {
      await part.close();
    }
  }

  folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'bls-bench-'));
    this.onClose(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  async start(
    command: string,
    args: readonly string[],
    options: SpawnOptions = {},
    stopSignal: NodeJS.Signals = 'SIGKILL',
  ): Promise<Program> {
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    await once(child, 'spawn');
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)));
    const exited = once(child, 'exit');
    const hasExited = () => child.exitCode !== null || child.signalCode !== null;
    const stop = async () => {
      child.kill(stopSignal);
      await exited;
    };
    this.onClose(stop);
    return {
      pid: child.pid ?? NaN,
      output: () => output,
      stop,
      async whenReady(ready) {
        await until(`${command} to start`, async () => hasExited() || (await ready()));
        if (hasExited()) throw new Error(`${command} did not start:\n${output}`);
      },
    };
  }

  async close(): Promise<void> {
    while (this.undos.length > 0) await this.undos.pop()?.();
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));
}
