import { expectedInstances, formatCount, UPTIME_BAR_LETTERS, type Project } from '@bls/protocol';
import { sum } from 'es-toolkit';
import { BellOff, ScrollText, Waves } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'wouter';
import { Bars, ErrorBars } from '../charts/index.js';
import { Badge, IconButton } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { useLocale } from '../preferences/language.js';
import { Ago } from '../time/index.js';
import { labelsOf, listedStatus, onlineInstances, type ListedProject } from './project-list.js';
import { formatUptime, STATUS_LOOKS, StatusBadge, WorkloadBadges } from './status-badge.js';
import { UPTIME_SLICES, useErrorTrend, useUptime } from './trends.js';
import { words } from './words.js';

const MOST_INSTANCE_MARKS = 8;
const BAR_STATUSES = ['online', 'degraded', 'offline', 'idle', 'unknown'] as const;
const BAR_TONES = BAR_STATUSES.map((status) => STATUS_LOOKS[status].tone);

export const ProjectRow = memo(function ProjectRow({ project }: { project: ListedProject }) {
  useLocale();
  const { projectName } = project;
  const registered = 'status' in project ? project : undefined;
  const logs = address('/logs', { project: projectName });
  const href = registered ? address('/timeline', { project: projectName }) : logs;
  return (
    <>
      <div role="cell" className="status">
        <StatusBadge status={listedStatus(project)} />
      </div>
      <div role="cell" className="name">
        <Link className="breakable" data-row-focus href={href}>
          {projectName}
        </Link>
        {registered?.stale && <Badge label={words.lastKnownStatus(words[registered.status])} />}
        {!registered?.stale && <WorkloadBadges workloads={registered?.kubernetes?.workloads ?? []} />}
        {project.silence && <Badge icon={BellOff} label={words.silenced} />}
        {registered?.flapping && <Badge tone="warn" icon={Waves} label={words.flapping} />}
        <small className="clip grow verbatim">{labelsOf(project).join('  ')}</small>
      </div>
      {registered && <HeartbeatCells {...registered} />}
      {!registered && (
        <div role="cell" aria-colspan={3} className="log-only muted">
          {words.logsOnly}
        </div>
      )}
      <ErrorsCell projectName={projectName} />
      <div role="cell" className="shortcut">
        <IconButton label={words.logsOf(projectName)} icon={ScrollText} look="quiet" href={logs} />
      </div>
    </>
  );
});

function HeartbeatCells(project: Project) {
  const online = onlineInstances(project).length;
  const expected = expectedInstances(project);
  const marks = Array.from({ length: expected > MOST_INSTANCE_MARKS ? 0 : expected }, (_, index) => (
    <i key={index} data-tone={project.stale ? 'plain' : index < online ? 'good' : 'bad'} />
  ));
  const { data, current } = useUptime(project.projectName);
  const { bar = '', uptime } = (current && data) || {};
  const bars = [...bar].map((letter) =>
    BAR_STATUSES.map((status) => Number(UPTIME_BAR_LETTERS[status] === letter)),
  );
  return (
    <>
      <div role="cell" className="instances" title={words.onlineOf(online, expected)}>
        <span className="number">
          {online}
          <span className="muted">/{expected}</span>
        </span>
        {marks}
      </div>
      <div role="cell" className="muted">
        <Ago at={project.lastSeenAt} />
      </div>
      <div role="cell" className="uptime small">
        <Bars bars={bars} tones={BAR_TONES} width={UPTIME_SLICES * 4} height={16} />
        <span className="number push">{formatUptime(uptime?.['24h'] ?? null)}</span>
      </div>
    </>
  );
}

function ErrorsCell({ projectName }: { projectName: string }) {
  const { data, current } = useErrorTrend(projectName);
  // A project with no lines in the hour has no count. A zero would say that all is well.
  const { errors, unfinished } = (current && data) || {};
  const total = sum(errors ?? []);
  const title = errors && !unfinished ? words.errorCount(total) : undefined;
  return (
    <div role="cell" className="errors small" title={title}>
      <ErrorBars counts={errors ?? []} height={20} leastTop={10} />
      <span className="number push toned" data-tone={total > 0 ? 'bad' : 'plain'}>
        {errors ? formatCount(total) + (unfinished ? '+' : '') : '–'}
      </span>
    </div>
  );
}
