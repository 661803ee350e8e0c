import { UPTIME_WINDOWS, type Project, type Uptime } from '@bls/protocol';
import { BellOff, ScrollText, Waves } from 'lucide-react';
import { NewCommandButton } from '../commands/composer.js';
import { Badge, Button } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { useLogOnlyProjects } from '../projects/log-only-projects.js';
import { labelsOf, listedStatus } from '../projects/project-list.js';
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
  const silence = listed?.silence;
  const silenced = silence && `${words.silenced} ${words.until(format.short(silence.until))}`;
  const logs = address('/logs', { project: name, ...(range.to && range) });
  return (
    <header className="project-header row">
      <div className="row">
        <ProjectPicker chosen={[name]} />
        {project && <Status {...project} />}
        {silenced && <Badge icon={BellOff} title={silence.reason} label={silenced} />}
      </div>
      {uptime && (
        <p className="row muted small">
          {words.uptime}
          {UPTIME_WINDOWS.map((window) => (
            <span key={window}>
              <strong>{formatUptime(uptime[window])}</strong> {words[window]}
            </span>
          ))}
        </p>
      )}
      <div className="row">
        <Button icon={ScrollText} label={words.logs} href={logs} />
        {project && <NewCommandButton project={name} />}
        {listed && <ProjectActions {...listed} />}
      </div>
    </header>
  );
}

function Status(project: Project) {
  const { stale, status, statusSince, kubernetes, flapping } = project;
  const since = stale
    ? projectWords.lastKnownStatus(projectWords[status])
    : words.since(format.short(statusSince));
  return (
    <>
      <StatusBadge status={listedStatus(project)} />
      <span className="muted">{since}</span>
      {kubernetes?.ambiguous && (
        <Badge tone="warn" label={projectWords.severalNamespaces(kubernetes.namespaces)} />
      )}
      {flapping && <Badge tone="warn" icon={Waves} label={projectWords.flapping} />}
      {labelsOf(project).map((label) => (
        <Button key={label} look="small muted wide-only" label={label} href={address('/', { label })} />
      ))}
    </>
  );
}
