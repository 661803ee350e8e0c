import {
  exactTerm,
  formatPercent,
  LOG_BASELINES,
  someNames,
  type LogDifference,
  type LogDifferences,
  type LogDifferencesQuery,
} from '@bls/protocol';
import { Link } from 'wouter';
import { useRangeRead } from '../api/index.js';
import { Answer, dotted, MissingNotice, Notice, Toggles } from '../controls/index.js';
import { SELDOM } from '../logs/search/reads.js';
import { including, isFiltered, type Selection } from '../logs/search/search.js';
import { address, choicesIn, useParams } from '../navigation/address.js';
import { format } from '../time/index.js';
import { words } from './words.js';

const NAMES_SHOWN = 5;

/** The Logs screen's "What is different?". A search that asks for nothing has no other lines, so it looks back. */
export function DifferencesView({ filter, range }: Selection) {
  const [against = isFiltered(filter) ? 'rest' : 'before'] = choicesIn(useParams(), 'against', LOG_BASELINES);

  const lacksRange = against === 'before' && !range.from;
  return (
    <div className="scrolling panel-body stack">
      <div className="row muted">
        {words.against}
        <Toggles
          label={words.against}
          param="against"
          values={LOG_BASELINES}
          pressed={against}
          names={words}
        />
      </div>
      {lacksRange && <p className="muted">{words.needsRange}</p>}
      {!lacksRange && <DifferenceList filter={filter} range={range} against={against} />}
    </div>
  );
}

/** What sets a selection's lines apart. Each item opens the lines that it counts. */
export function DifferenceList({ filter, range, ...question }: Selection & LogDifferencesQuery) {
  const item = (difference: LogDifference) => {
    const { field, value } = difference;
    const facts = factsOf(difference);
    const href = address('/logs', { ...including(filter, field, value), ...range });
    return (
      <li key={`${field} ${value}`}>
        <Link className="clickable two-lines" href={href} title={facts}>
          <span className="mono breakable">
            <span className="muted">{field}</span> {value}
          </span>
          <span className="clip muted">{facts}</span>
        </Link>
      </li>
    );
  };
  return (
    <Answer to={useRangeRead('/api/logs/differences', { ...filter, ...question }, range, SELDOM)}>
      {({ differences, unfinished, missing, ...counts }) => (
        <>
          {unfinished && <Notice>{words.unfinished}</Notice>}
          <MissingNotice missing={missing} />
          {differences.length === 0 && !unfinished && <p className="muted">{whyNone(counts)}</p>}
          <ul aria-label={words.differences}>{differences.map(item)}</ul>
        </>
      )}
    </Answer>
  );
}

function whyNone({ matched, baseline }: Pick<LogDifferences, 'matched' | 'baseline'>): string {
  return matched === 0 ? words.noLines : baseline === 0 ? words.noBaseline : words.none(matched, baseline);
}

function factsOf({ count, share, baselineShare, projects, alike, firstAt }: LogDifference) {
  return dotted(
    someNames(projects, NAMES_SHOWN),
    words.lineCount(count),
    words.shares(formatPercent(share), formatPercent(baselineShare)),
    firstAt && words.newAt(format.short(firstAt)),
    alike.length > 0 && words.alike(alike.map(({ field, value }) => exactTerm(field, value)).join(' ')),
  );
}
