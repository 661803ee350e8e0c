import { fullProjectName, SECOND } from '@bls/protocol';
import { useEffect } from 'react';
import { read, useAnswer, type ViewState } from '../api/index.js';
import { changeParams, useParams } from '../navigation/address.js';
import type { LogOnlyProject } from './project-list.js';

/** The projects that have logs and no heartbeat. The stream of projects does not carry them. */
export function useLogOnlyProjects(enabled = true): ViewState<LogOnlyProject[]> {
  const load = async (signal: AbortSignal) => {
    const { logOnly } = await read('/api/projects', { logOnly: true, stale: true, limit: 1 }, signal);
    // The registry still answers when it cannot read them. The last known ones then stay, marked as old.
    if (logOnly?.error) throw new Error(logOnly.error);
    return logOnly?.projects ?? [];
  };
  return useAnswer(['/api/projects', 'log-only'], load, { refetchInterval: 5 * SECOND, enabled });
}

/** Replaces `project=shop` in the address by `project=prod/shop`, where only that one fits. */
export function useShortNames(registered: { projectName: string }[]): void {
  const written = useParams().getAll('project');
  const fullNames = (projects: typeof registered) => {
    const names = projects.map(({ projectName }) => projectName);
    return written.map((name) => fullProjectName(name, names));
  };
  const differs = (names: string[]) => names.some((name, index) => name !== written[index]);
  // A project that only sends logs may have the short name as its own.
  const { data: logOnly } = useLogOnlyProjects(differs(fullNames(registered)));
  const project = logOnly && fullNames([...registered, ...logOnly]);
  useEffect(() => {
    if (project && differs(project)) changeParams({ project }, { replace: true });
  });
}
