import { FailureNotice } from '../controls/failure-notice.js';
import { Notice } from '../controls/notice.js';
import { useClockFace } from '../time/clock-face.js';
import { useProjects } from './live-projects.js';
import { useProjectWords } from './words.js';

/** Says so whenever the status on show is not the present one. */
export function RegistryTrouble() {
  const [words, face] = [useProjectWords(), useClockFace()];
  const { failure, stale, asOf, projects } = useProjects();
  if (failure) return <FailureNotice error={failure} />;
  if (!stale) return null;
  return (
    <Notice tone="warn" title={words.stale}>
      {projects.length > 0 ? words.staleSince(face.short(asOf)) : words.neverRead}
    </Notice>
  );
}
