import {
  MAX_ERROR_GROUPS,
  READING_VERSION,
  type ErrorGroupStore,
  type GroupedLines,
  type GroupingProgress,
  type Millis,
  type RecordedGroup,
  type StoredErrorGroup,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import { scored } from '../scored.js';
import FORGET from './forget-earlier.lua';
import NOTE_REMOVAL from './note-removal.lua';
import READ from './read-groups.lua';
import RECORD from './record-groups.lua';
import REMOVE_TEMPLATES from './remove-templates.lua';

const REMOVALS_KEY = 'bls:logs:template-removals';
const MAX_REMOVALS = 10_000;

type Stored = [id: string, text: string, line?: string];

export class RedisErrorGroups implements ErrorGroupStore {
  rules = READING_VERSION;

  constructor(private readonly redis: RedisStore) {}

  async record(project: string, { from, to, arrivedSince, groups }: GroupedLines): Promise<void> {
    const { state, errors, errorsByFirst, errorsByLast, errorsEarlier } = logKeys(project);
    const fields = groups.flatMap(({ id, firstLine, lastLine, firstSeen, firstWritten, template }) => [
      id,
      firstLine,
      lastLine,
      `${firstSeen} ${firstWritten}`,
      template,
    ]);
    const values = [MAX_ERROR_GROUPS, from, to, arrivedSince, this.rules, ...fields];
    await this.redis.script(RECORD, [state, errors, errorsByFirst, errorsByLast, errorsEarlier], values);
  }

  async progress(project: string): Promise<GroupingProgress> {
    const { state } = logKeys(project);
    const [through, laterFrom, since, rules] = await this.redis.run(state, (client) =>
      client.hmget(state, 'errorsThrough', 'errorsLaterFrom', 'errorsSince', 'errorsRules'),
    );
    const firstArrival = since ? Number(since) : null;
    if (Number(rules) !== this.rules) return { through: 0, resumesAt: null, firstArrival };
    return {
      through: Number(through),
      resumesAt: Number(laterFrom) > Number(through) ? Number(laterFrom) : null,
      firstArrival,
    };
  }

  async find(project: string, ids: readonly string[]): Promise<StoredErrorGroup[]> {
    const { errors } = logKeys(project);
    const stored =
      ids.length === 0 ? [] : await this.redis.run(errors, (client) => client.hmget(errors, ...ids));
    return ids.flatMap((id, at) => (stored[at] ? groupOf([id, stored[at]]) : []));
  }

  async firstSeenSince(project: string, line: number, time: Millis): Promise<StoredErrorGroup[]> {
    const { errors, errorsByFirst } = logKeys(project);
    return (
      await this.redis.script<Stored[]>(READ, [errors, errorsByFirst], [line, time, MAX_ERROR_GROUPS])
    ).map(groupOf);
  }

  async earlierGroups(project: string): Promise<RecordedGroup[]> {
    const { errors, errorsEarlier } = logKeys(project);
    const found = await this.redis.script<Stored[]>(READ, [errors, errorsEarlier], [0, 0, MAX_ERROR_GROUPS]);
    return found.map((stored) => ({ ...groupOf(stored), lastLine: Number(stored[2]) }));
  }

  async forgetEarlier(project: string, ids: readonly string[]): Promise<void> {
    const { errors, errorsEarlier } = logKeys(project);
    if (ids.length > 0) await this.redis.script(FORGET, [errors, errorsEarlier], [...ids]);
  }

  async removeTemplates(project: string): Promise<void> {
    const { errors, errorsByFirst, errorsEarlier } = logKeys(project);
    await this.redis.script(REMOVE_TEMPLATES, [errors, errorsByFirst, errorsEarlier], [MAX_ERROR_GROUPS]);
    const now = await this.redis.now();
    await this.redis.script(NOTE_REMOVAL, [REMOVALS_KEY], [now, project, MAX_REMOVALS]);
  }

  async templateRemovals(): Promise<{ project: string; at: Millis }[]> {
    const flat = await this.redis.run(REMOVALS_KEY, (client) =>
      client.zrevrangebyscore(REMOVALS_KEY, '+inf', '-inf', 'WITHSCORES', 'LIMIT', 0, MAX_REMOVALS),
    );
    return scored(flat).map(([project, at]) => ({ project, at }));
  }
}

function groupOf([id, stored]: Stored): StoredErrorGroup {
  const [firstLine, firstSeen, firstWritten, ...words] = stored.split(' ');
  return {
    id,
    template: words.join(' '),
    firstLine: Number(firstLine),
    firstSeen: Number(firstSeen),
    firstWritten: Number(firstWritten),
  };
}
