import { Link } from 'wouter';
import { failureOf, problemOf, useRead } from '../api/index.js';
import { Notice, StateNotice } from '../controls/index.js';
import { useMay } from '../session/identity.js';
import { format } from '../time/index.js';
import { useProjects } from './live-projects.js';
import { words } from './words.js';

/** Says so whenever the status shown is not the present one. */
export function RegistryTrouble() {
  const { state, asOf, projects } = useProjects();
  if (state.failure) return <StateNotice state={state} />;
  if (state.kind !== 'stale') {
    const stale = projects.filter((project) => project.stale).length;
    return (
      stale > 0 && (
        <Notice tone="warn" title={words.podsNotWatched}>
          {words.staleProjects(stale)}
        </Notice>
      )
    );
  }
  return (
    <Notice tone="warn" title={words.stale}>
      {projects.length > 0 ? words.staleSince(format.short(asOf)) : words.neverRead} <Cause />
    </Notice>
  );
}

/** The stream gives the last known list, and a plain read of it says why there is no newer one. */
function Cause() {
  const may = useMay();
  const problem = problemOf(failureOf(useRead('/api/projects', { limit: 1 })));
  return (
    <>
      <span lang="en">{problem?.detail}</span>{' '}
      {may('doctor:read') && <Link href="/admin/health">{words.seeHealth}</Link>}
    </>
  );
}
