import { HOUR, LOG_LEVELS, MAX_TAIL_PROJECTS, parseQuery } from '@bls/protocol';
import { Regex, SearchX, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { problemOf, useMay } from '../api/index.js';
import { useHistogram } from '../charts/index.js';
import { CommandPrompt } from '../commands/command-prompt.js';
import { Button, Dot, Empty, ExportMenu, FilterChip, IconButton, Toggles } from '../controls/index.js';
import { changeParams, useParams } from '../navigation/address.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { usePurgeCount } from '../purge/use-purge-count.js';
import { RangePicker, serverNow, spanOf, ZoomOut } from '../time/index.js';
import { LineContext } from './line-context.js';
import { LEVEL_TONES } from './log-row.js';
import { Highlighter } from './log-text.js';
import { VOLUME_BUCKETS } from './log-volume.js';
import { Results } from './results.js';
import { ExtractBox } from './search/extract-box.js';
import { QueryBox } from './search/query-box.js';
import { highlighterFor, refusedPattern } from './search/query-text.js';
import { SavedSearches } from './search/saved-searches.js';
import { searchIn } from './search/search.js';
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
  const counts = useHistogram(filter, range, VOLUME_BUCKETS, !mistake);
  const problem = problemOf(counts.failure);
  const refused = refusedPattern(query, problem);
  const badExtract = problem?.field === 'extract' ? problem.detail : undefined;
  const only = project.length === 1 ? project[0] : undefined;
  // The service merges only so many projects. A search, such as for one trace, seldom matches in more.
  const isNarrow =
    q !== '' || query !== '' || (project.length || (logging?.length ?? 0)) <= MAX_TAIL_PROJECTS;
  const order = only === undefined && isNarrow ? 'time' : 'project';
  const [position, lineProject] = [params.get('line'), params.get('of') ?? only];
  const byOwnTime = () => changeParams({ byArrival: null });
  return (
    <Highlighter value={highlighter}>
      <div className="row search-bar">
        <ProjectPicker multiple chosen={project} others={logging} />
        <QueryBox {...search} refused={refused} />
        <SavedSearches />
        <IconButton label={words.extract} icon={Regex} aria-pressed={extracts} onClick={toggleExtract} />
        <Toggles
          label={words.level}
          param="level"
          values={LOG_LEVELS}
          pressed={level}
          names={words}
          before={(one) => <Dot tone={LEVEL_TONES[one]} />}
        />
        <RangePicker optional range={range} />
        {range.byArrival && (
          <Button icon={X} label={words.byArrival} title={words.byOwnTime} onClick={byOwnTime} />
        )}
        {range.to && <ZoomOut span={spanOf(range, serverNow(), HOUR)} />}
        <ExportMenu path="/api/logs/export" query={{ ...filter, order }} range={range} />
      </div>
      {extracts && (
        <ExtractBox key={extract} extract={extract} refusal={badExtract} onClose={toggleExtract} />
      )}
      <FilterChip param="q" label={words.plainText} removeLabel={words.removePlainText} />
      <FilterChip param="errorGroup" label={words.oneGroup} removeLabel={words.showAllLines} />
      {mistake || refused || badExtract ? (
        <Empty icon={SearchX} title={words.notSearched} />
      ) : (
        <Results key={purges} search={search} counts={counts} />
      )}
      {only !== undefined && may('commands:send', only) && <CommandPrompt key={only} project={only} />}
      {position && lineProject && (
        <LineContext key={`${position} ${purges}`} project={lineProject} position={position} />
      )}
    </Highlighter>
  );
}
