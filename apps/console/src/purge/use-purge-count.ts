import { useEffect, useRef, useState } from 'react';
import { queryClient, useRead } from '../api/index.js';

const CHECK_EVERY = 5000;

/** Counts the purges in these projects since the page opened; with none named, in all. Each drops what was read. */
export function usePurgeCount(named: readonly string[]): number {
  const projects = useRead('/api/logs/projects', {}, { refetchInterval: CHECK_EVERY }).data?.projects;
  const [count, setCount] = useState(0);
  const seenRef = useRef<string>(undefined);
  useEffect(() => {
    if (!projects) return;
    const seen = seenRef.current;
    seenRef.current = projects.reduce(
      (latest, { purgedAt = '' }) => (purgedAt > latest ? purgedAt : latest),
      '',
    );
    const isShown = (project: string) => named.length === 0 || named.includes(project);
    if (
      seen === undefined ||
      !projects.some(({ project, purgedAt = '' }) => purgedAt > seen && isShown(project))
    )
      return;
    void queryClient.invalidateQueries();
    setCount((before) => before + 1);
  }, [projects, named]);
  return count;
}
