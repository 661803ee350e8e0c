import { formatCount } from '@bls/protocol';
import { SearchX, Tag } from 'lucide-react';
import { Link } from 'wouter';
import { useMay } from '../api/index.js';
import { Dot, Empty, FailureNotice, Loading, Notice, Picker, SearchBox, Toggles } from '../controls/index.js';
import { address, changeParams, choicesIn, useParams } from '../navigation/address.js';
import { OverviewPanel } from '../timeline/overview.js';
import { FirstHeartbeat } from './first-heartbeat.js';
import { useProjects } from './live-projects.js';
import { useLogOnlyProjects } from './log-only-projects.js';
import { labelsOf, listedStatus, matching, withLogOnly, type ListedStatus } from './project-list.js';
import { ProjectTable } from './project-table.js';
import { RegistryTrouble } from './registry-trouble.js';
import { STATUS_LOOKS } from './status-badge.js';
import { useErrorTrend } from './trends.js';
import { words } from './words.js';

const STATUSES: ListedStatus[] = ['offline', 'degraded', 'unknown', 'online', 'idle', 'no-heartbeat'];
const ALWAYS_OFFERED = ['offline', 'degraded', 'online'];
const LAST_HOUR = { from: '1h' };

export function ProjectsPage() {
  const params = useParams();
  const may = useMay();
  const logOnly = useLogOnlyProjects();
  const { data, current, loading, rejected } = useProjects();
  const [statuses, label] = [choicesIn(params, 'status', STATUSES), params.getAll('label')];
  const projects = data ? withLogOnly(data, logOnly.data ?? []) : [];
  const found = matching(projects, params.get('q') ?? '', label);
  const shown = found.filter((project) => statuses.length === 0 || statuses.includes(listedStatus(project)));
  const labels = [...new Set([...projects.flatMap(labelsOf), ...label])].sort();
  const trend = useErrorTrend(shown[0]?.projectName);
  const logOnlyNotice = current && logOnly.failure && (
    <Notice title={words.logOnlyUnknown} quote={logOnly.failure.message} />
  );
  if (current && projects.length === 0)
    return logOnly.loading ? <Loading /> : <FirstHeartbeat>{logOnlyNotice}</FirstHeartbeat>;

  const offered = [...ALWAYS_OFFERED, ...statuses, ...projects.map(listedStatus)];
  const countOf = (status: ListedStatus) => found.filter((each) => listedStatus(each) === status).length;
  const lastHour = <Link href={address('/timeline', { ...LAST_HOUR, label })}>{words.lastHour}</Link>;
  return (
    <>
      <OverviewPanel range={LAST_HOUR} actions={lastHour} />
      <div className="row">
        <Toggles
          label={words.status}
          param="status"
          values={STATUSES.filter((status) => offered.includes(status))}
          pressed={statuses}
          before={(status) => (
            <Dot tone={countOf(status) > 0 && current ? STATUS_LOOKS[status].tone : 'plain'} />
          )}
          names={words}
          after={(status) => <strong>{projects.length > 0 ? formatCount(countOf(status)) : '–'}</strong>}
        />
        <SearchBox
          label={words.search}
          placeholder={words.searchHint}
          param="q"
          afterPause={120}
          onSearch={(q) => changeParams({ q }, { replace: true })}
        />
        {labels.length > 0 && (
          <Picker
            multiple
            label={words.labels}
            icon={Tag}
            options={labels}
            chosen={label}
            onChange={(label) => changeParams({ label })}
          />
        )}
        {rejected > 0 && may('doctor:read') && (
          <Link href="/admin/health" className="badge" data-tone="warn">
            {words.rejected(rejected)}
          </Link>
        )}
      </div>
      <RegistryTrouble />
      {logOnlyNotice}
      {current && <FailureNotice error={trend.failure} />}
      {loading && <Loading />}
      {!current && <span hidden className="stale-below" />}
      {shown.length > 0 && <ProjectTable projects={shown} />}
      {shown.length === 0 && projects.length > 0 && (
        <Empty icon={SearchX} title={words.noMatch}>
          <Link href="/">{words.clearFilters}</Link>
        </Empty>
      )}
    </>
  );
}
