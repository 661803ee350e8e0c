import { useEffect, useRef, useState } from 'react';
import { queryClient, useRead } from '../api/index.js';

const CHECK_EVERY = 5000;

/** Counts the purges in these projects since the page opened; with none named, in all. Each drops what was read. */
export function usePurgeCount(named: readonly string[]): number {
  const projects = useRead('/api/logs/projects', {}, { refetchInterval: CHECK_EVERY }).data?.projects;
  const [count, setCount] = useState(0);
  const seen = useRef<string>(undefined);
  useEffect(() => {
    if (!projects) return;
    const latestOf = (some: typeof projects) =>
      some
        .map(({ purgedAt = '' }) => purgedAt)
        .sort()
        .at(-1) ?? '';
    const latest = latestOf(projects.filter(({ project }) => named.length === 0 || named.includes(project)));
    if (latest > (seen.current ?? latest)) {
      void queryClient.invalidateQueries();
      setCount((before) => before + 1);
    }
    seen.current = latestOf(projects);
  }, [projects, named]);
  return count;
}
