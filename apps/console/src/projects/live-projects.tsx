import type { Project, ProjectEvents } from '@bls/protocol';
import { createContext, use, useEffect, useMemo, useState, type PropsWithChildren } from 'react';
import { follow, refresh, useMay, viewState, type ViewState } from '../api/index.js';
import { setServerTime } from '../time/index.js';
import { useShortNames } from './log-only-projects.js';
import { isDown, problemsFirst, withChanges, withHeartbeats } from './project-list.js';

/** `data` has problems first. */
type Received = Omit<ViewState<Project[]>, 'loading' | 'current'> & { rejected?: number };

function registryOf(received: Received) {
  const state = viewState(received);
  return { ...state, projects: state.data ?? [], rejected: received.rejected ?? 0 };
}

const ProjectsContext = createContext(registryOf({}));

export function useProjects() {
  return use(ProjectsContext);
}

export function useProject(name: string): Project | undefined {
  return useProjects().projects.find(({ projectName }) => projectName === name);
}

/** One stream keeps every page's view of the projects current. */
export function LiveProjects({ children }: PropsWithChildren) {
  const allowed = useMay()('projects:read');
  const [received, setReceived] = useState<Received>({});
  useEffect(() => {
    if (!allowed) return;
    const leaving = new AbortController();
    const apply = (facts: Received & { asOf: number }, update: (held: Project[]) => Project[]) => {
      if (facts.stale === false) setServerTime(facts.asOf);
      setReceived((held) => ({ ...held, ...facts, data: update(held.data ?? []) }));
    };
    void follow<ProjectEvents>({
      path: '/api/projects/events',
      signal: leaving.signal,
      // A new connection proves nothing until its snapshot has come.
      onConnection: (failure) => failure && setReceived((held) => ({ ...held, failure })),
      on: {
        snapshot: ({ projects, ...facts }) =>
          apply({ ...facts, failure: null }, () => problemsFirst(projects)),
        change: (changes) => apply(changes, (held) => withChanges(held, changes)),
        seen: ({ projects, asOf }) => apply({ asOf }, (held) => withHeartbeats(held, projects)),
      },
    });
    return () => leaving.abort();
  }, [allowed]);
  const registry = useMemo(() => registryOf(received), [received]);
  // Timelines are polled, and must not call things calm beside a project that has just gone down.
  const down = JSON.stringify(registry.projects.filter(isDown).map(({ projectName }) => projectName));
  useEffect(() => refresh('/api/timeline', { cancelRefetch: false }), [down]);
  useShortNames(registry.projects);
  return <ProjectsContext value={registry}>{children}</ProjectsContext>;
}
