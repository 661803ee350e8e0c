import { fullProjectName } from '@bls/protocol';
import { useEffect } from 'react';
import { changeParams, useParams } from '../navigation/address.js';
import { useLogOnlyProjects } from './log-only-projects.js';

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
