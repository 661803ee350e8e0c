import { SECOND } from '@bls/protocol';
import { useState } from 'react';
import { stateOf, useRead, viewState, type ViewState } from '../api/index.js';
import type { LogOnlyProject } from './project-list.js';

/** The projects that have logs and no heartbeat. The stream of projects does not carry them. */
export function useLogOnlyProjects(enabled = true): ViewState<LogOnlyProject[]> {
  const query = { logOnly: true, stale: true, limit: 1 };
  const { data, failure = null } = stateOf(
    useRead('/api/projects', query, { refetchInterval: 5 * SECOND, enabled }),
  );
  const { projects, error } = data?.logOnly ?? {};
  // The registry still answers when it cannot read them. The last known ones then stay, marked as old.
  const [known, setKnown] = useState<LogOnlyProject[]>();
  if (projects && !error && projects !== known) setKnown(projects);
  return error
    ? viewState({ data: known, failure: new Error(error) })
    : viewState({ data: projects, failure });
}
