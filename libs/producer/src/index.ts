export { commandHandler, type CommandHandler } from './commands/command-handler.js';
export type { Action, Command, CommandAnswer, CommandOptions, CommandRequest } from './commands/receiver.js';
export type { Level, LogEntry } from './log-line.js';
export { nestLogger, type NestLogger } from './loggers/nest-logger.js';
export { pinoStream } from './loggers/pino-stream.js';
export type { ProducerOptions, RedisTarget } from './options.js';
export { createProducer, type Producer, type ProducerStats } from './producer.js';
