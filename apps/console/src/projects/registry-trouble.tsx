import { Link } from 'wouter';
import { problemOf, useMay, useRead } from '../api/index.js';
import { Notice, Reason, StateNotice } from '../controls/index.js';
import { format } from '../time/index.js';
import { useProjects } from './live-projects.js';
import { words } from './words.js';

/** Says so whenever the status shown is not the present one. */
export function RegistryTrouble() {
  const registry = useProjects();
  const { projects, asOf = 0 } = registry;
  const unwatched = projects.filter(({ stale }) => stale).length;
  if (registry.failure) return <StateNotice state={registry} hidden={projects.length === 0} />;
  if (registry.stale)
    return <Blind since={projects.length > 0 ? words.staleSince(format.short(asOf)) : words.neverRead} />;
  return unwatched > 0 && <Notice title={words.podsNotWatched}>{words.staleProjects(unwatched)}</Notice>;
}

/** The stream gives the last known list, and a plain read of it says why there is no newer one. */
function Blind({ since }: { since: string }) {
  const problem = problemOf(useRead('/api/projects', { limit: 1 }).failure);
  const health = useMay()('doctor:read') && <Link href="/admin/health">{words.seeHealth}</Link>;
  return (
    <Notice title={words.stale}>
      {since} <Reason reason={problem?.detail} /> {health}
    </Notice>
  );
}
