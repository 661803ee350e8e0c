import type { Project, ProjectEvents } from '@bls/protocol';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { follow, viewState, type ViewState } from '../api/index.js';
import { useMay } from '../session/identity.js';
import { setServerTime } from '../time/index.js';
import { problemsFirst, withChanges, withHeartbeats } from './project-list.js';
import { useShortNames } from './short-names.js';

interface Received {
  /** Problems first. */
  projects: Project[];
  loaded: boolean;
  rejected: number;
  asOf: number;
  stale: boolean;
  failure: Error | null;
}

interface ProjectsState extends Received {
  state: ViewState<Project[]>;
}

const NOTHING_YET: Received = {
  projects: [],
  loaded: false,
  rejected: 0,
  asOf: 0,
  stale: false,
  failure: null,
};

const ProjectsContext = createContext<ProjectsState>({ ...NOTHING_YET, state: { kind: 'loading' } });

export function useProjects(): ProjectsState {
  return use(ProjectsContext);
}

export function useProject(name: string): Project | undefined {
  return useProjects().projects.find(({ projectName }) => projectName === name);
}

/** One stream keeps every page's view of the projects current. */
export function LiveProjects({ children }: { children: ReactNode }) {
  const allowed = useMay()('projects:read');
  const [received, setReceived] = useState(NOTHING_YET);
  useEffect(() => {
    if (!allowed) return;
    const leaving = new AbortController();
    const apply = (facts: Partial<Received> & { asOf: number }, update: (held: Project[]) => Project[]) => {
      if (facts.stale === false) setServerTime(facts.asOf);
      setReceived((held) => ({ ...held, ...facts, projects: update(held.projects) }));
    };
    void follow<ProjectEvents>({
      path: '/api/projects/events',
      signal: leaving.signal,
      onConnection: (failure) => setReceived((held) => ({ ...held, failure })),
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
  useShortNames(received.projects);
  const value = useMemo(() => {
    const data = received.loaded ? received.projects : undefined;
    const state = viewState({ ...received, data }, ({ length }) => length === 0);
    return { ...received, projects: state.data ?? [], state };
  }, [received]);
  return <ProjectsContext value={value}>{children}</ProjectsContext>;
}
