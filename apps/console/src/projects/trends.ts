import { SECOND, type LogSparkline, type ProjectUptime } from '@bls/protocol';
import { read, useAnswer, useMay } from '../api/index.js';

/** Long enough for a fast scroll to pass a row without asking about it. */
const GATHER_FOR = 120;
const MOST_NAMES = 50;
/** Proxies refuse a request line over 8 KB. */
const MOST_QUERY_BYTES = 4000;

export const UPTIME_SLICES = 48;

interface Batch<Item> {
  names: Map<string, AbortSignal>;
  bytes: number;
  answer: Promise<Map<string, Item>>;
}

/** Lets each visible row ask for its own project, and makes one request of those that ask together. */
function batched<Item>(load: (names: string[]) => Promise<Map<string, Item>>) {
  let gathering: Batch<Item> | undefined;
  const begin = (): Batch<Item> => {
    const names = new Map<string, AbortSignal>();
    const answer = new Promise((resolve) => setTimeout(resolve, GATHER_FOR)).then(() => {
      if (gathering?.names === names) gathering = undefined;
      const wanted = [...names].filter(([, { aborted }]) => !aborted).map(([name]) => name);
      return wanted.length > 0 ? load(wanted) : new Map<string, Item>();
    });
    return { names, bytes: 0, answer };
  };
  return async (name: string, signal: AbortSignal): Promise<Item | null> => {
    if (!gathering || gathering.names.size >= MOST_NAMES || gathering.bytes > MOST_QUERY_BYTES)
      gathering = begin();
    gathering.names.set(name, signal);
    gathering.bytes += new URLSearchParams({ project: name }).toString().length;
    return (await gathering.answer).get(name) ?? null;
  };
}

const loadUptime = batched<ProjectUptime>(async (name) => {
  const { projects } = await read('/api/projects/uptime', { name, slices: UPTIME_SLICES });
  return new Map(projects.map((uptime) => [uptime.projectName, uptime]));
});

const loadErrors = batched<LogSparkline>(async (project) => {
  const { projects } = await read('/api/logs/sparklines', { project });
  return new Map(projects.map((sparkline) => [sparkline.project, sparkline]));
});

const REFRESH_EVERY = 10 * SECOND;

const polled = {
  staleTime: REFRESH_EVERY,
  // At the same moment for all rows, whenever each came into view, so that they keep sharing requests.
  refetchInterval: () => REFRESH_EVERY - (Date.now() % REFRESH_EVERY),
  retry: false,
};

export function useUptime(projectName: string) {
  return useAnswer(['uptime', projectName], (signal) => loadUptime(projectName, signal), polled);
}

export function useErrorTrend(projectName = '') {
  const enabled = useMay()('logs:read', projectName) && projectName !== '';
  return useAnswer(['error-trend', projectName], (signal) => loadErrors(projectName, signal), {
    ...polled,
    enabled,
  });
}
