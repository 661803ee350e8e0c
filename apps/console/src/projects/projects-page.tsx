import { formatCount } from '@bls/protocol';
import { SearchX, Tag } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { isCurrent } from '../api/index.js';
import { Empty, FailureNotice, Loading, Notice, Picker, SearchBox, Toggles } from '../controls/index.js';
import { words as controlWords } from '../controls/words.js';
import { address, changeParams, choicesIn, toggled, useParams } from '../navigation/address.js';
import { useMay } from '../session/identity.js';
import { words as overviewWords } from '../timeline/overview-words.js';
import { OverviewPanel } from '../timeline/overview.js';
import { FirstHeartbeat } from './first-heartbeat.js';
import { useProjects } from './live-projects.js';
import { useLogOnlyProjects } from './log-only-projects.js';
import { labelsOf, listedStatus, matching, withLogOnly, type ListedStatus } from './project-list.js';
import { ProjectTable } from './project-table.js';
import { RegistryTrouble } from './registry-trouble.js';
import { STATUS_TONES } from './status-badge.js';
import { useErrorTrend } from './trends.js';
import { words } from './words.js';
import './projects.css';

const STATUSES: ListedStatus[] = ['offline', 'degraded', 'unknown', 'online', 'idle', 'no-heartbeat'];
const LAST_HOUR = { from: '1h' };
const TONES = { ...STATUS_TONES, 'no-heartbeat': 'plain' };

export function ProjectsPage() {
  const [params, may] = [useParams(), useMay()];
  const [{ state, rejected }, logOnly] = [useProjects(), useLogOnlyProjects()];
  const projects = useMemo(
    () => (state.data ? withLogOnly(state.data, logOnly.data ?? []) : []),
    [state.data, logOnly.data],
  );

  const statuses = choicesIn(params, 'status', STATUSES);
  const found = useMemo(
    () => matching(projects, params.get('q') ?? '', params.getAll('label')),
    [projects, params],
  );
  const labels = useMemo(() => [...new Set(projects.flatMap(labelsOf))].sort(), [projects]);
  const shown =
    statuses.length > 0 ? found.filter((project) => statuses.includes(listedStatus(project))) : found;
  const outdated = !isCurrent(state);
  const { error: trendFailure } = useErrorTrend(shown[0]?.projectName);

  const logOnlyNotice = !outdated && logOnly.failure && (
    <Notice tone="warn" title={words.logOnlyUnknown} quote={logOnly.failure.message} />
  );
  const offered = STATUSES.filter(
    (status) =>
      ['offline', 'degraded', 'online'].includes(status) ||
      statuses.includes(status) ||
      projects.some((project) => listedStatus(project) === status),
  );

  if (state.kind === 'empty' && projects.length === 0)
    return logOnly.kind === 'loading' ? <Loading /> : <FirstHeartbeat>{logOnlyNotice}</FirstHeartbeat>;
  return (
    <div className="page filling">
      <h1 className="for-readers">{words.projects}</h1>
      <OverviewPanel
        range={LAST_HOUR}
        actions={
          <Link href={address('/timeline', { ...LAST_HOUR, label: params.getAll('label') })}>
            {overviewWords.lastHour}
          </Link>
        }
      />
      <div className="row">
        <Toggles
          label={words.status}
          values={offered}
          pressed={statuses}
          onPress={(status) => changeParams({ status: toggled(statuses, status) })}
        >
          {(status) => {
            const count = found.filter((project) => listedStatus(project) === status).length;
            return (
              <>
                <span className="dot" data-tone={count > 0 && !outdated ? TONES[status] : 'plain'} />
                {words[status]} <strong>{projects.length > 0 ? formatCount(count) : '–'}</strong>
              </>
            );
          }}
        </Toggles>
        <SearchBox
          label={words.search}
          placeholder={words.searchHint}
          value={params.get('q') ?? ''}
          afterPause={120}
          onSearch={(q) => changeParams({ q }, { replace: true })}
        />
        {(labels.length > 0 || params.has('label')) && (
          <Picker
            multiple
            label={words.labels}
            icon={Tag}
            placeholder={words.labels}
            options={labels}
            chosen={params.getAll('label')}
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
      {!outdated && <FailureNotice error={trendFailure} />}
      {state.kind === 'loading' && <Loading />}
      {shown.length > 0 && <ProjectTable projects={shown} outdated={outdated} />}
      {shown.length === 0 && projects.length > 0 && (
        <Empty icon={SearchX} title={words.noMatch}>
          <Link href="/">{controlWords.clearFilters}</Link>
        </Empty>
      )}
    </div>
  );
}
