import { types } from 'node:util';
import type { Level, LogEntry } from '../log-line.js';
import type { Producer } from '../producer.js';

type Method = 'log' | 'error' | 'warn' | 'debug' | 'verbose' | 'fatal';

/** Fits Nest's `LoggerService` without depending on Nest. */
export type NestLogger = Record<Method, (message: unknown, ...details: unknown[]) => void>;

/** For `NestFactory.create(AppModule, { logger })`. Each call also goes to `also`, such as a `ConsoleLogger`. */
export function nestLogger(producer: Producer, also?: Partial<NestLogger>): NestLogger {
  const at =
    (method: Method, level: Level) =>
    (message: unknown, ...details: unknown[]) => {
      producer.log(nestEntry(level, message, details));
      also?.[method]?.(message, ...details);
    };
  return {
    log: at('log', 'info'),
    error: at('error', 'error'),
    warn: at('warn', 'warn'),
    debug: at('debug', 'debug'),
    verbose: at('verbose', 'debug'),
    fatal: at('fatal', 'error'),
  };
}

/** Nest passes the context last, and an error's stack before it. */
function nestEntry(level: Level, message: unknown, details: unknown[]): LogEntry {
  const metadata: Record<string, unknown> = {};
  const others: unknown[] = [];
  details.forEach((detail, index) => {
    if (typeof detail === 'string' && /\n\s+at /.test(detail)) metadata.stack = detail;
    else if (typeof detail === 'string' && index === details.length - 1) metadata.context = detail;
    else if (types.isNativeError(detail)) metadata.error = detail;
    else if (detail !== undefined) others.push(detail);
  });

  const [first] = others;
  const isFields = others.length === 1 && typeof first === 'object' && !Array.isArray(first);
  const rest = isFields ? first : others.length > 0 && { details: others };
  return { level, message: message as string, metadata: { ...rest, ...metadata } };
}
