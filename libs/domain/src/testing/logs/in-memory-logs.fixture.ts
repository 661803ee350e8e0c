import { FakeClock } from '../fake-clock.js';
import { InMemoryBlockStore } from './in-memory-block-store.js';
import { InMemoryLeftOutLines } from './in-memory-ingest-left-out.js';
import { InMemoryLogCatalog } from './in-memory-log-catalog.js';
import { InMemoryLogLists } from './in-memory-log-lists.js';
import { InMemoryLogMemory } from './in-memory-log-memory.js';
import { InMemoryIngestReplicas, InMemoryLogStaging } from './in-memory-log-staging.js';
import { LogMemoryState, oldestFirst } from './log-memory-state.js';
import { logRules } from './logs.fixture.js';

/** One replica's adapters. Replicas that share `state` share a Redis. */
export function inMemoryAdapters(state = new LogMemoryState(new FakeClock())) {
  const lists = new InMemoryLogLists(state);
  return {
    state,
    clock: state.clock,
    blocks: new InMemoryBlockStore(state),
    lists,
    queues: lists,
    catalog: new InMemoryLogCatalog(state, 100),
    memory: new InMemoryLogMemory(state),
    leftOut: new InMemoryLeftOutLines(state.clock),
    staging: new InMemoryLogStaging(state),
    ingestReplicas: new InMemoryIngestReplicas(state),
    producer: {
      push: async (project, push, lines) =>
        state.push(
          project,
          push,
          lines.map((line) => Buffer.from(line)),
        ),
      async trim(project, push, keep) {
        const stored = state.of(project);
        stored.list = oldestFirst(oldestFirst(stored.list, push).slice(-keep), push);
      },
      setText: async (project) => void Object.assign(state.of(project), { list: [], keyType: 'string' }),
      listed: async (project, push) =>
        oldestFirst(state.of(project).list, push).map((line) => Buffer.from(line).toString()),
    },
  };
}

/** The log rules in memory, on a fake clock. Give another one's `state` to get a second replica. */
export function logsInMemory(policy = {}, { state, ...options }: { state?: LogMemoryState } = {}) {
  return logRules(inMemoryAdapters(state), policy, options);
}
