import { inParallel, type LogQueues } from '@bls/domain';
import { luaScript, slotTag, type RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import queueLengths from './queue-lengths.lua';

const LENGTHS = luaScript(queueLengths);
const KEYS_PER_CALL = 500;
const CALLS_AT_ONCE = 200;

interface Call {
  projects: string[];
  list: string[];
  staging: string[];
}

export class RedisLogQueues implements LogQueues {
  /** The same projects are polled several times a second, so their keys are worked out once. */
  private readonly plans = new WeakMap<readonly string[], Call[]>();

  constructor(
    private readonly redis: RedisStore,
    private readonly isCluster: boolean,
  ) {}

  async lengths(projects: readonly string[], queue: 'list' | 'staging'): Promise<Map<string, number>> {
    const calls = this.plans.get(projects) ?? this.plan(projects);
    const measure = async (call: Call) =>
      (await this.redis.script<[number, number][]>(LENGTHS, call[queue])).map(
        ([number, length]) => [call.projects[number - 1] ?? '', length] as const,
      );
    return new Map((await inParallel(calls, measure, CALLS_AT_ONCE)).flat());
  }

  private plan(projects: readonly string[]): Call[] {
    const calls = new Map<string, Call>();
    projects.forEach((project, at) => {
      const { list, staging } = logKeys(project);
      const group = this.isCluster ? slotTag(list) : String(Math.floor(at / KEYS_PER_CALL));
      const call = calls.get(group) ?? { projects: [], list: [], staging: [] };
      calls.set(group, call);
      call.projects.push(project);
      call.list.push(list);
      call.staging.push(staging);
    });
    this.plans.set(projects, [...calls.values()]);
    return [...calls.values()];
  }
}
