import {
  asBuffer,
  type ContainerLogStore,
  type CursorMove,
  type FollowReport,
  type LogCursor,
  type LogPush,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { containerCursorKey, FOLLOW_REPORT_KEY, logKeys } from '../log-keys.js';
import APPEND from './append-container-lines.lua';

/** Far longer than a log with no cursor is read back, so a cursor that expires doubles no line. */
const CURSOR_SECONDS = 24 * 3600;
const REPORT_SECONDS = 30;

export class RedisContainerLogs implements ContainerLogStore {
  constructor(private readonly redis: RedisStore) {}

  cursor(project: string, container: string): Promise<LogCursor | null> {
    return this.read(containerCursorKey(project, container));
  }

  append(project: string, push: LogPush, move: CursorMove): ReturnType<ContainerLogStore['append']> {
    const { container, from, to, lines, maxLength } = move;
    return this.redis.script(
      APPEND,
      [logKeys(project).list, containerCursorKey(project, container)],
      [
        push,
        maxLength,
        from ? JSON.stringify(from) : '',
        JSON.stringify(to),
        CURSOR_SECONDS,
        ...lines.map(asBuffer),
      ],
    );
  }

  async saveReport(report: FollowReport): Promise<void> {
    await this.redis.run(FOLLOW_REPORT_KEY, (client) =>
      client.set(FOLLOW_REPORT_KEY, JSON.stringify(report), 'EX', REPORT_SECONDS),
    );
  }

  report(): Promise<FollowReport | null> {
    return this.read(FOLLOW_REPORT_KEY);
  }

  private async read<T>(key: string): Promise<T | null> {
    return JSON.parse((await this.redis.run(key, (client) => client.get(key))) ?? 'null') as T | null;
  }
}
