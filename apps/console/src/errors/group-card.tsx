import { formatCount, type ErrorGroup, type NamedCount, type TimelineChange } from '@bls/protocol';
import { Link } from 'wouter';
import { ErrorBars } from '../charts/index.js';
import { Badge, Disclosure, Facts, type Fact } from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { useProjects } from '../projects/live-projects.js';
import { Moment } from '../time/index.js';
import { words } from './words.js';

interface Props extends ErrorGroup {
  /** The last deploy or command, when the group was first seen after it. */
  newAfter: TimelineChange | undefined;
  href: string;
  startsOpen: boolean;
}

export function GroupCard({ projects, instances, versions, onset, trend, newAfter, ...group }: Props) {
  const running = useProjects()
    .projects.flatMap((project) => (projects.includes(project.projectName) ? project.instances : []))
    .flatMap(
      ({ instanceId, version }) => (instances.some(({ name }) => name === instanceId) && version) || [],
    );
  const facts: Fact[] = [
    [words.onset, onset && <Moment at={onset} />],
    [words.firstSeen, <Moment at={group.firstSeen} />],
    [words.lastSeen, <Moment at={group.lastSeen} />],
    [words.project, projects.join(', ')],
    [words.instances, listed(instances)],
    versions[0] ? [words.versions, listed(versions)] : [words.versionsNow, [...new Set(running)].join(', ')],
  ];
  return (
    <li className="stack tight">
      <div className="row error-head">
        <span className="mono breakable">
          <Link href={group.href}>{group.template || group.id}</Link>
        </span>
        <span role="img" aria-label={words.trend(trend.join(', '))}>
          <ErrorBars counts={trend} height={28} />
        </span>
        <strong className="number">{words.lineCount(group.count)}</strong>
      </div>
      {newAfter?.kind === 'deploy' && <Badge tone="bad" label={words.newAfterDeploy(newAfter.version)} />}
      {newAfter?.kind === 'command' && <Badge tone="bad" label={words.newAfterCommand(newAfter.apiName)} />}
      <Facts className="row error-facts" facts={facts} />
      <Disclosure className="muted" summary={words.sample} startsOpen={group.startsOpen}>
        <LineBody line={group.sample} />
      </Disclosure>
    </li>
  );
}

function listed(counts: NamedCount[]): string {
  return counts.map(({ name, count }) => (counts[1] ? `${name} (${formatCount(count)})` : name)).join(', ');
}
