import { SECOND, type Project } from '@bls/protocol';
import { Redirect } from 'wouter';
import { Loading, Notice, Panel, StateNotice } from '../controls/index.js';
import { MissingNotice } from '../logs/missing-notice.js';
import { changedAddress, changeParams, useParams } from '../navigation/address.js';
import { useProject, useProjects } from '../projects/live-projects.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { RegistryTrouble } from '../projects/registry-trouble.js';
import { WorkloadsPanel } from '../projects/workloads-panel.js';
import { lengthOf, rangeIn, RangePicker, serverNow, useNow, ZoomOut, type TimeRange } from '../time/index.js';
import { EntryList } from './entry-list.js';
import { IncidentSummary } from './incident-summary.js';
import { InstancesPanel } from './instances-panel.js';
import { OverviewPanel } from './overview.js';
import { ProjectHeader } from './project-header.js';
import { TimelineChart } from './timeline-chart.js';
import { useTimelineData } from './timeline-data.js';
import { words } from './words.js';
import './lanes.css';
import './timeline.css';

/** With no project it shows them all. With no range, one project's reaches back to the last change of status. */
export function TimelinePage() {
  const params = useParams();
  const { projects, loaded, failure } = useProjects();
  const [name, range] = [params.get('project'), rangeIn(params)];
  if (!name) return <AllProjects range={{ ...range, from: range.from ?? '1h' }} />;
  if (range.from) return <Timeline key={name} name={name} range={range} />;
  if (!loaded && !failure) return <Loading />;
  const project = projects.find(({ projectName }) => projectName === name);
  return (
    <Redirect to={changedAddress({ project: name, from: range.from ?? defaultWindow(project) })} replace />
  );
}

function AllProjects({ range }: { range: TimeRange }) {
  return (
    <div className="page">
      <div className="row">
        <h1 className="for-readers">{words.timeline}</h1>
        <ProjectPicker multiple chosen={[]} onChange={(project) => changeParams({ project, label: null })} />
      </div>
      <RegistryTrouble />
      <OverviewPanel range={range} actions={<RangePicker range={range} onChange={changeParams} />} />
    </div>
  );
}

function defaultWindow(project: Project | undefined): string {
  if (!project) return '1h';
  const windows = project.status === 'online' ? ['15m', '1h'] : ['15m', '1h', '6h', '24h', '7d', '30d'];
  const wanted = 1.5 * (serverNow() - project.statusSince);
  return (
    windows.find((window, index) => index === windows.length - 1 || (lengthOf(window) ?? 0) >= wanted) ?? '1h'
  );
}

function Timeline({ name, range }: { name: string; range: TimeRange }) {
  const [listed, registry] = [useProject(name), useProjects()];
  const registryNoticeShown = registry.stale || registry.failure !== null;
  const project = listed && registryNoticeShown ? { ...listed, stale: true as const } : listed;
  const data = useTimelineData(name, range, useNow(SECOND), !registryNoticeShown);
  const { view, timeline, history, logs, audit, noHeartbeat, entries, caveats } = data;
  const { unanswered = [], incomplete = [], incident = [] } = timeline.data ?? {};
  // A service that the page cannot reach either has a notice already.
  const gaps = [...unanswered, ...incomplete].filter(
    ({ service }) => !{ logs, commander: audit, registry: history }[service].failure,
  );

  return (
    <div className="page">
      <ProjectHeader name={name} project={project} uptime={history.data?.uptime} range={range} />
      <RegistryTrouble />
      {project && <WorkloadsPanel project={project} />}
      {noHeartbeat && (
        <Notice tone="plain" title={words.notKnown(name)}>
          {words.notKnownEffect}
        </Notice>
      )}
      <Panel
        title={words.timeline}
        actions={
          <>
            <RangePicker range={range} onChange={changeParams} />
            <ZoomOut span={view} />
          </>
        }
      >
        {!registryNoticeShown && <StateNotice state={timeline.failure || noHeartbeat ? timeline : history} />}
        <StateNotice state={logs} />
        <StateNotice state={audit} />
        {logs.data?.unfinished && <Notice tone="warn">{words.unfinished}</Notice>}
        <MissingNotice missing={logs.data?.missing} />
        {gaps.map(({ service, message }) => (
          <Notice
            key={message}
            tone="warn"
            title={
              { logs: words.lacksLogs, commander: words.lacksCommands, registry: words.lacksEvents }[service]
            }
            quote={message}
          />
        ))}
        <IncidentSummary project={name} steps={incident} caveats={caveats} />
        <TimelineChart name={name} project={project} data={data} />
      </Panel>
      <div className="timeline-details">
        <EntryList project={name} view={view} entries={entries} complete={caveats !== null} />
        {project && <InstancesPanel project={project} />}
      </div>
    </div>
  );
}
