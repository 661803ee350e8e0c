import { expectedInstances, formatCount, UPTIME_BAR_LETTERS, type Project } from '@bls/protocol';
import { BellOff, ScrollText, Waves } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'wouter';
import { isCurrent, stateOf } from '../api/index.js';
import { Bars, ErrorBars } from '../charts/bars.js';
import { sum } from '../charts/buckets.js';
import { Badge, IconLink } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { useLocale } from '../preferences/preferences.js';
import { Ago } from '../time/index.js';
import { labelsOf, onlineInstances, shownStatus, type ListedProject } from './project-list.js';
import { formatUptime, STATUS_TONES, StatusBadge } from './status-badge.js';
import { UPTIME_SLICES, useErrorTrend, useUptime } from './trends.js';
import { words } from './words.js';
import { WorkloadBadges } from './workloads-panel.js';

const MOST_INSTANCE_MARKS = 8;
const BAR_STATUSES = ['online', 'degraded', 'offline', 'idle', 'unknown'] as const;

export const ProjectRow = memo(function ProjectRow({ project }: { project: ListedProject }) {
  useLocale();
  const { projectName } = project;
  const registered = 'status' in project ? project : undefined;
  return (
    <>
      <div role="cell" className="status">
        {registered ? (
          <StatusBadge status={shownStatus(registered)} />
        ) : (
          <Badge>{words['no-heartbeat']}</Badge>
        )}
      </div>
      <div role="cell" className="name">
        <Link
          className="breakable"
          data-row-focus
          href={address(registered ? '/timeline' : '/logs', { project: projectName })}
        >
          {projectName}
        </Link>
        {registered?.stale && <Badge>{words.lastKnownStatus(words[registered.status])}</Badge>}
        {!registered?.stale && <WorkloadBadges workloads={registered?.kubernetes?.workloads ?? []} />}
        {project.silence && <Badge icon={BellOff}>{words.silenced}</Badge>}
        {registered?.flapping && (
          <Badge tone="warn" icon={Waves}>
            {words.flapping}
          </Badge>
        )}
        <span className="clip muted labels">{labelsOf(project).join('  ')}</span>
      </div>
      {registered ? (
        <HeartbeatCells project={registered} />
      ) : (
        <div role="cell" aria-colspan={3} className="log-only muted">
          {words.logsOnly}
        </div>
      )}
      <ErrorsCell projectName={projectName} />
      <div role="cell" className="shortcut">
        <IconLink
          label={words.logsOf(projectName)}
          icon={ScrollText}
          look="quiet"
          href={address('/logs', { project: projectName })}
        />
      </div>
    </>
  );
});

function HeartbeatCells({ project }: { project: Project }) {
  const online = onlineInstances(project).length;
  const expected = expectedInstances(project);
  return (
    <>
      <div role="cell" className="instances" title={words.onlineOf(online, expected)}>
        <span className="number">
          {online}
          <span className="muted">/{expected}</span>
        </span>
        {expected <= MOST_INSTANCE_MARKS &&
          Array.from({ length: expected }, (_, index) => (
            <i key={index} data-tone={project.stale ? 'plain' : index < online ? 'good' : 'bad'} />
          ))}
      </div>
      <div role="cell" className="heartbeat muted">
        <Ago at={project.lastSeenAt} />
      </div>
      <UptimeCell projectName={project.projectName} />
    </>
  );
}

function UptimeCell({ projectName }: { projectName: string }) {
  const uptime = stateOf(useUptime(projectName));
  const data = isCurrent(uptime) ? uptime.data : undefined;
  const bars = [...(data?.bar ?? '')].map((letter, index) => ({
    x: index * 4,
    width: 4,
    counts: BAR_STATUSES.map((status) => Number(UPTIME_BAR_LETTERS[status] === letter)),
  }));
  return (
    <div role="cell" className="trend uptime">
      <Bars
        bars={bars}
        tones={BAR_STATUSES.map((status) => STATUS_TONES[status])}
        width={UPTIME_SLICES * 4}
        height={16}
        top={1}
      />
      <span className="number">{formatUptime(data?.uptime['24h'] ?? null)}</span>
    </div>
  );
}

function ErrorsCell({ projectName }: { projectName: string }) {
  const trend = stateOf(useErrorTrend(projectName));
  const known = isCurrent(trend);
  const errors = (known && trend.data?.errors) || [];
  const total = sum(errors);
  return (
    <div role="cell" className="trend errors" title={known ? words.errorCount(total) : undefined}>
      <ErrorBars counts={errors} height={20} leastTop={10} />
      <span className="number toned" data-tone={total > 0 ? 'bad' : 'plain'}>
        {known ? formatCount(total) + (trend.data?.unfinished ? '+' : '') : '–'}
      </span>
    </div>
  );
}
