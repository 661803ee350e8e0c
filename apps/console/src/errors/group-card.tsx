import { formatCount, type ErrorGroup, type NamedCount, type TimelineChange } from '@bls/protocol';
import { useState } from 'react';
import { Link } from 'wouter';
import { ErrorBars } from '../charts/bars.js';
import { Badge, Facts, type Fact } from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { address } from '../navigation/address.js';
import { useProjects } from '../projects/live-projects.js';
import { Moment } from '../time/index.js';
import { words } from './words.js';

interface Props {
  group: ErrorGroup;
  /** The last deploy or command, when the group was first seen after it. */
  newAfter: TimelineChange | undefined;
  /** The filters that the link to its lines keeps. */
  selection: object;
  startsOpen: boolean;
}

export function GroupCard({ group, newAfter, selection, startsOpen }: Props) {
  const { id, template, count, firstSeen, lastSeen, projects, instances, versions, sample } = group;
  const registered = useProjects().projects;
  const [isOpen, setOpen] = useState(startsOpen);
  const running = registered
    .filter(({ projectName }) => projects.includes(projectName))
    .flatMap((project) => project.instances)
    .flatMap(({ instanceId, version }) =>
      version && instances.some(({ name }) => name === instanceId) ? version : [],
    );
  const facts: Fact[] = [
    [words.onset, group.onset && <Moment at={group.onset} />],
    [words.firstSeen, <Moment at={firstSeen} />],
    [words.lastSeen, <Moment at={lastSeen} />],
    [words.project, projects.join(', ')],
    [words.instances, listed(instances)],
    versions.length > 0
      ? [words.versions, listed(versions)]
      : [words.versionsNow, [...new Set(running)].join(', ')],
  ];
  return (
    <li className="error-group stack">
      <div className="error-head">
        <Link
          className="mono breakable"
          href={address('/logs', { ...selection, project: projects, errorGroup: id })}
        >
          {template || id}
        </Link>
        <span className="error-trend" role="img" aria-label={words.trend(group.trend.join(', '))}>
          <ErrorBars counts={group.trend} height={28} />
        </span>
        <strong className="number">{words.lineCount(count)}</strong>
      </div>
      {newAfter && (
        <div className="row">
          <Badge tone="bad">
            {newAfter.kind === 'deploy'
              ? words.newAfterDeploy(newAfter.version)
              : words.newAfterCommand(newAfter.apiName)}
          </Badge>
        </div>
      )}
      <Facts className="error-facts" facts={facts} />
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="muted">{words.sample}</summary>
        {isOpen && <LineBody line={sample} />}
      </details>
    </li>
  );
}

function listed(counts: NamedCount[]): string {
  return counts
    .map(({ name, count }) => (counts.length > 1 ? `${name} (${formatCount(count)})` : name))
    .join(', ');
}
