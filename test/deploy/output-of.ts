import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs a program that must succeed. A failure's message holds all that it wrote. */
export async function outputOf(program, args, { input, ...options } = {}) {
  const running = promisify(execFile)(program, args, { maxBuffer: Infinity, ...options });
  // A program that fails early closes its input, and its own message says more than EPIPE.
  running.child.stdin.on('error', () => {}).end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}
