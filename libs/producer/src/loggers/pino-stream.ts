import type { Level, LogEntry } from '../log-line.js';
import type { Producer } from '../producer.js';

const NAMED_LEVELS = new Map<string, Level>([
  ['trace', 'debug'],
  ['debug', 'debug'],
  ['warn', 'warn'],
  ['error', 'error'],
  ['fatal', 'error'],
]);

/** A whole string, or a whole number outside one that has too many digits to survive parsing. */
const STRING_OR_LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<=[:,[])-?\d{16,}(?=[,\]}])/g;

/** A destination for `pino(options, stream)` and `pino.multistream`, in the application's own thread. */
export function pinoStream(producer: Producer): { write(line: string): void } {
  return { write: (line) => producer.log(pinoEntry(line)) };
}

export function pinoEntry(line: string): LogEntry {
  try {
    const json = /\d{16}/.test(line) ? line.replace(STRING_OR_LONG_INTEGER, quoteUnsafeInteger) : line;
    const { level, time, msg, ...metadata } = JSON.parse(json) as Record<string, unknown>;
    return {
      level: levelOf(level),
      message: (msg ?? metadata.message ?? '') as string,
      time: new Date(time as number | string),
      metadata,
    };
  } catch {
    // What is not pino's JSON is still worth reading.
    return { level: 'info', message: line.trimEnd() };
  }
}

function quoteUnsafeInteger(token: string): string {
  return token.startsWith('"') || Number.isSafeInteger(Number(token)) ? token : `"${token}"`;
}

function levelOf(level: unknown): Level {
  if (typeof level !== 'number') return NAMED_LEVELS.get(String(level).toLowerCase()) ?? 'info';
  if (level >= 50) return 'error';
  if (level >= 40) return 'warn';
  return level >= 30 ? 'info' : 'debug';
}
