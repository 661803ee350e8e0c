import type { Project } from '@bls/protocol';
import { Redirect } from 'wouter';
import { Loading, MissingNotice, Notice, Panel, StateNotice } from '../controls/index.js';
import { changedAddress, changeParams, useParams } from '../navigation/address.js';
import { InstancesPanel, WorkloadsPanel } from '../projects/instance-panels.js';
import { useProject, useProjects } from '../projects/live-projects.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { RegistryTrouble } from '../projects/registry-trouble.js';
import { lengthOf, rangeIn, RangePicker, serverNow, ZoomOut, type TimeRange } from '../time/index.js';
import { EntryList } from './entry-list.js';
import { IncidentSummary } from './incident-summary.js';
import { OverviewPanel } from './overview.js';
import { ProjectHeader } from './project-header.js';
import { TimelineChart } from './timeline-chart.js';
import { useTimelineData } from './timeline-data.js';
import { words } from './words.js';
import './timeline.css';

/** With no project it shows them all. With no range, one project's reaches back to the last change of status. */
export function TimelinePage() {
  const params = useParams();
  const { loading } = useProjects();
  const [name, range] = [params.get('project'), rangeIn(params)];
  const project = useProject(name ?? '');
  if (!name) return <AllProjects range={{ ...range, from: range.from ?? '1h' }} />;
  if (range.from) return <ProjectTimeline key={name} name={name} range={range} />;
  return loading ? <Loading /> : <Redirect to={changedAddress({ from: defaultWindow(project) })} replace />;
}

function AllProjects({ range }: { range: TimeRange }) {
  return (
    <>
      <div>
        <ProjectPicker multiple chosen={[]} onChange={(project) => changeParams({ project, label: null })} />
      </div>
      <RegistryTrouble />
      <OverviewPanel range={range} actions={<RangePicker range={range} />} />
    </>
  );
}

function defaultWindow(project: Project | undefined): string | undefined {
  if (!project) return '1h';
  const windows = project.status === 'online' ? ['15m', '1h'] : ['15m', '1h', '6h', '24h', '7d', '30d'];
  const wanted = 1.5 * (serverNow() - project.statusSince);
  return windows.find((window) => (lengthOf(window) ?? 0) >= wanted) ?? windows.at(-1);
}

function ProjectTimeline({ name, range }: { name: string; range: TimeRange }) {
  const listed = useProject(name);
  const registry = useProjects();
  const data = useTimelineData(name, range);
  const registryNoticeShown = !registry.current && !registry.loading;
  const project = listed && registryNoticeShown ? { ...listed, stale: true as const } : listed;
  const { view, timeline, history, logs, audit, noHeartbeat } = data;
  const { unanswered = [], incomplete = [] } = timeline.data ?? {};
  // A service that the page cannot reach either has a notice already.
  const lanes = { logs, commander: audit, registry: history };
  const gaps = [...unanswered, ...incomplete].filter(({ service }) => !lanes[service].failure);
  const actions = (
    <>
      <RangePicker range={range} />
      <ZoomOut span={view} />
    </>
  );
  return (
    <>
      <ProjectHeader name={name} project={project} uptime={history.data?.uptime} range={range} />
      <RegistryTrouble />
      {project && <WorkloadsPanel {...project} />}
      {noHeartbeat && <Notice tone="plain" title={words.notKnown(name)} text={words.notKnownEffect} />}
      <Panel title={words.timeline} actions={actions}>
        {!registryNoticeShown && <StateNotice state={timeline.failure || noHeartbeat ? timeline : history} />}
        <StateNotice state={logs} />
        <StateNotice state={audit} />
        {logs.data?.unfinished && <Notice>{words.unfinished}</Notice>}
        <MissingNotice missing={logs.data?.missing} />
        {gaps.map(({ service, message }) => (
          <Notice key={message} title={words[`lacks-${service}`]} quote={message} />
        ))}
        <IncidentSummary {...data} />
        <TimelineChart {...data} />
      </Panel>
      <div className="timeline-details">
        <EntryList {...data} />
        {project && <InstancesPanel {...project} />}
      </div>
    </>
  );
}
