import { words } from './words.js';
import type { ErrorGroup, NamedCount, TimelineChange } from '@bls/protocol';
import { useState } from 'react';
import { Link } from 'wouter';
import { Bars, tallest } from '../charts/bars.js';
import { Badge } from '../controls/badge.js';
import { LineBody } from '../logs/line-body.js';
import { address } from '../navigation/address.js';
import { formatCount } from '../preferences/language.js';
import { useProjects } from '../projects/live-projects.js';
import { Moment } from '../time/moment.js';

const TREND = { width: 120, height: 28 };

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
  const facts = [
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
        <Trend counts={group.trend} />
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
      <dl className="error-facts">
        {group.onset && (
          <div>
            <dt>{words.onset}</dt>
            <dd>
              <Moment at={group.onset} />
            </dd>
          </div>
        )}
        <div>
          <dt>{words.firstSeen}</dt>
          <dd>
            <Moment at={firstSeen} />
          </dd>
        </div>
        <div>
          <dt>{words.lastSeen}</dt>
          <dd>
            <Moment at={lastSeen} />
          </dd>
        </div>
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd className="breakable">{value}</dd>
              </div>
            ),
        )}
      </dl>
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

function Trend({ counts }: { counts: number[] }) {
  const width = TREND.width / Math.max(counts.length, 1);
  const bars = counts.map((count, at) => ({ x: at * width, width, counts: [count] }));
  return (
    <span className="error-trend" role="img" aria-label={words.trend(counts.join(', '))}>
      <Bars bars={bars} tones={['bad']} top={tallest(bars)} {...TREND} />
    </span>
  );
}
