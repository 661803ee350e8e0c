import { UPTIME_WINDOWS, type Project, type Uptime } from '@bls/protocol';
import { BellOff, ScrollText, Waves } from 'lucide-react';
import { Link } from 'wouter';
import { NewCommandButton } from '../commands/new-command-button.js';
import { Badge } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { useLogOnlyProjects } from '../projects/log-only-projects.js';
import { labelsOf, shownStatus } from '../projects/project-list.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { formatUptime, StatusBadge } from '../projects/status-badge.js';
import { words as projectWords } from '../projects/words.js';
import { format, type TimeRange } from '../time/index.js';
import { ProjectActions } from './project-actions.js';
import { words } from './words.js';

interface Props {
  name: string;
  project: Project | undefined;
  uptime: Uptime | undefined;
  range: TimeRange;
}

export function ProjectHeader({ name, project, uptime, range }: Props) {
  const logOnly = useLogOnlyProjects(!project).data?.find(({ projectName }) => projectName === name);
  const listed = project ?? logOnly;
  return (
    <header className="project-header row">
      <div className="row">
        <h1 className="for-readers">{name}</h1>
        <ProjectPicker chosen={[name]} />
        {project && (
          <>
            <StatusBadge status={shownStatus(project)} />
            <span className="muted">
              {project.stale
                ? projectWords.lastKnownStatus(projectWords[project.status])
                : words.since(format.short(project.statusSince))}
            </span>
            {project.kubernetes?.ambiguous && (
              <Badge tone="warn">
                {projectWords.severalNamespaces(project.kubernetes.namespaces.join(', '))}
              </Badge>
            )}
            {project.flapping && (
              <Badge tone="warn" icon={Waves}>
                {projectWords.flapping}
              </Badge>
            )}
            {labelsOf(project).map((label) => (
              <Link key={label} className="label wide-only" href={address('/', { label })}>
                {label}
              </Link>
            ))}
          </>
        )}
        {listed?.silence && (
          <Badge icon={BellOff} title={listed.silence.reason}>
            {words.silenced} {words.until(format.short(listed.silence.until))}
          </Badge>
        )}
      </div>
      {uptime && (
        <p className="row uptimes">
          <span className="muted">{words.uptime}</span>
          {UPTIME_WINDOWS.map((window) => (
            <span key={window}>
              <strong>{formatUptime(uptime[window])}</strong> <span className="muted">{words[window]}</span>
            </span>
          ))}
        </p>
      )}
      <div className="row">
        <Link className="button" href={address('/logs', { project: name, ...(range.to && range) })}>
          <ScrollText />
          {words.logs}
        </Link>
        {project && <NewCommandButton project={name} />}
        {listed && <ProjectActions project={listed} />}
      </div>
    </header>
  );
}
