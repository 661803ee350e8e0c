import { HOUR, LOG_LEVELS, MAX_TAIL_PROJECTS, parseQuery } from '@bls/protocol';
import { Regex, SearchX, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { problemOf, stateOf } from '../api/index.js';
import { useHistogram } from '../charts/histogram.js';
import { CommandPrompt } from '../commands/command-prompt.js';
import { Empty, ExportMenu, IconButton, Toggles } from '../controls/index.js';
import { GroupFilter } from '../errors/group-filter.js';
import { changeParams, toggled, useParams } from '../navigation/address.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { usePurgeCount } from '../purge/use-purge-count.js';
import { useMay } from '../session/identity.js';
import { RangePicker, serverNow, spanOf, ZoomOut } from '../time/index.js';
import { FieldSidebar } from './fields/field-panel.js';
import { LineContext } from './line-context.js';
import { LEVEL_TONES } from './log-row.js';
import { Highlighter } from './log-text.js';
import { VOLUME_BUCKETS } from './log-volume.js';
import { Results } from './results.js';
import { ExtractBox } from './search/extract-box.js';
import { PlainText } from './search/plain-text.js';
import { QueryBox } from './search/query-box.js';
import { highlighterFor, refusedPattern } from './search/query-text.js';
import { requestFor } from './search/reads.js';
import { SavedSearches } from './search/saved-searches.js';
import { searchIn } from './search/search.js';
import { words as searchWords } from './search/words.js';
import { words } from './words.js';
import './logs.css';

export function LogsPage() {
  const [params, may] = [useParams(), useMay()];
  const search = useMemo(() => searchIn(params), [params]);
  const { filter, range } = search;
  const { project, level, q, query, extract } = filter;
  const [wantsExtract, setWantsExtract] = useState(false);
  const extracts = wantsExtract || extract !== undefined;
  const toggleExtract = () => {
    setWantsExtract(!extracts);
    if (extract) changeParams({ extract: null });
  };
  const logging = useProjectsWithLogs();
  const purges = usePurgeCount(project);
  const highlighter = useMemo(() => highlighterFor(q, query), [q, query]);

  const { mistake } = parseQuery(query);
  const counts = stateOf(useHistogram(filter, range, VOLUME_BUCKETS, !mistake));
  const problem = problemOf(counts.failure);
  const refused = refusedPattern(query, problem);

  const only = project.length === 1 ? project[0] : undefined;
  // The service merges only so many projects. A search, such as for one trace, seldom matches in more.
  const isNarrow =
    q !== '' || query !== '' || (project.length || (logging?.length ?? 0)) <= MAX_TAIL_PROJECTS;
  const order = only === undefined && isNarrow ? 'time' : 'project';
  const [position, lineProject] = [params.get('line'), params.get('of') ?? only];
  return (
    <Highlighter value={highlighter}>
      <div className="page filling logs-page">
        <div className="row search-bar">
          <h1 className="for-readers">{words.logs}</h1>
          <ProjectPicker multiple chosen={project} others={logging} />
          <QueryBox selection={search} refused={refused} />
          <SavedSearches />
          <IconButton
            label={searchWords.extract}
            icon={Regex}
            aria-pressed={extracts}
            onClick={toggleExtract}
          />
          <Toggles
            label={words.level}
            values={LOG_LEVELS}
            pressed={level}
            onPress={(one) => changeParams({ level: toggled(level, one) })}
          >
            {(one) => (
              <>
                <span className="dot wide-only" data-tone={LEVEL_TONES[one]} />
                {words[one]}
              </>
            )}
          </Toggles>
          <RangePicker optional range={range} onChange={changeParams} />
          {range.byArrival && (
            <button
              className="button"
              title={words.byOwnTime}
              onClick={() => changeParams({ byArrival: null })}
            >
              {words.byArrival}
              <X />
            </button>
          )}
          {range.to && <ZoomOut span={spanOf(range, serverNow(), HOUR)} />}
          <ExportMenu path="/api/logs/export" query={() => ({ ...requestFor(search), order })} />
        </div>
        {extracts && <ExtractBox key={extract} extract={extract} problem={problem} onClose={toggleExtract} />}
        <PlainText filter={filter} />
        <GroupFilter id={filter.errorGroup} widen="showAllLines" />
        <div className="explorer">
          {mistake || refused || problem?.field === 'extract' ? (
            <Empty icon={SearchX} title={words.notSearched} />
          ) : (
            <>
              <FieldSidebar search={search} />
              <Results key={purges} search={search} counts={counts} />
            </>
          )}
        </div>
        {only !== undefined && may('commands:send', only) && <CommandPrompt key={only} project={only} />}
        {position && lineProject && (
          <LineContext key={`${position} ${purges}`} project={lineProject} position={position} />
        )}
      </div>
    </Highlighter>
  );
}
