import { execFile } from 'node:child_process';
import { onCleanUp } from './processes.js';
import { CLI } from './services.js';

/** Runs a program to its end, whatever its exit code, and keeps its two outputs apart. */
export function run(command, args, options = {}) {
  return new Promise((resolve) => {
    const child = execFile(command, args, { maxBuffer: Infinity, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    onCleanUp(() => child.kill('SIGKILL'));
  });
}

/** The built `bls-console`, with only the given environment. */
export function runCli(args, env = {}) {
  return run(process.execPath, [CLI, ...args], { env });
}
