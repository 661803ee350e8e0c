import type { Project, ProjectEvents } from '@bls/protocol';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { follow } from '../api/event-stream.js';
import { useMay } from '../session/identity.js';
import { setServerTime } from '../time/server-clock.js';
import { problemsFirst, withChanges, withHeartbeats } from './project-list.js';

interface ProjectsState {
  /** Problems first. */
  projects: Project[];
  loaded: boolean;
  rejected: number;
  asOf: number;
  stale: boolean;
  failure: Error | null;
}

const NOTHING_YET: ProjectsState = {
  projects: [],
  loaded: false,
  rejected: 0,
  asOf: 0,
  stale: false,
  failure: null,
};

const ProjectsContext = createContext(NOTHING_YET);

export function useProjects(): ProjectsState {
  return use(ProjectsContext);
}

export function useProject(name: string): Project | undefined {
  return useProjects().projects.find(({ projectName }) => projectName === name);
}

/** One stream keeps every page's view of the projects current. */
export function LiveProjects({ children }: { children: ReactNode }) {
  const allowed = useMay()('projects:read');
  const [state, setState] = useState(NOTHING_YET);
  useEffect(() => {
    if (!allowed) return;
    const leaving = new AbortController();
    const apply = (
      facts: Partial<ProjectsState> & { asOf: number },
      update: (held: Project[]) => Project[],
    ) => {
      if (facts.stale === false) setServerTime(facts.asOf);
      setState((held) => ({ ...held, ...facts, projects: update(held.projects) }));
    };
    void follow<ProjectEvents>({
      path: '/api/projects/events',
      signal: leaving.signal,
      onConnection: (failure) => setState((held) => ({ ...held, failure })),
      on: {
        snapshot: ({ projects, rejected, asOf, stale }) =>
          apply({ rejected, asOf, stale, loaded: true }, () => problemsFirst(projects)),
        change: ({ changed, removed, ...facts }) =>
          apply(facts, (held) => withChanges(held, { changed, removed })),
        seen: ({ projects, asOf }) => apply({ asOf }, (held) => withHeartbeats(held, projects)),
      },
    });
    return () => leaving.abort();
  }, [allowed]);
  return <ProjectsContext value={state}>{children}</ProjectsContext>;
}
