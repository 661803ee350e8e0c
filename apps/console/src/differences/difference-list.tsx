import { exactTerm, type LogBaseline, type LogDifference, type LogDifferences } from '@bls/protocol';
import { Link } from 'wouter';
import { Answer, Notice } from '../controls/index.js';
import { MissingNotice } from '../logs/missing-notice.js';
import { useQuestion } from '../logs/search/reads.js';
import { including, type Selection } from '../logs/search/search.js';
import { address } from '../navigation/address.js';
import { format } from '../time/index.js';
import { words } from './words.js';
import './differences.css';

const NAMES_SHOWN = 5;

interface Props {
  selection: Selection;
  against?: LogBaseline;
  field?: string[];
  limit?: number;
}

/** What sets a selection's lines apart. Each item opens the lines that it counts. */
export function DifferenceList({ selection, ...question }: Props) {
  const answer = useQuestion('/api/logs/differences', selection, question);
  const whyNone = ({ matched, baseline }: LogDifferences) =>
    matched === 0 ? words.noLines : baseline === 0 ? words.noBaseline : words.none(matched, baseline);
  return (
    <Answer to={answer}>
      {(data) => (
        <>
          {data.unfinished && <Notice tone="warn">{words.unfinished}</Notice>}
          <MissingNotice missing={data.missing} />
          {data.differences.length === 0 && !data.unfinished && <p className="muted">{whyNone(data)}</p>}
          <ul className="differences" aria-label={words.differences}>
            {data.differences.map((difference) => (
              <Item key={`${difference.field} ${difference.value}`} {...difference} {...selection} />
            ))}
          </ul>
        </>
      )}
    </Answer>
  );
}

function Item(props: LogDifference & Selection) {
  const { field, value, count, share, baselineShare, projects, alike, firstAt, filter, range } = props;
  const percent = (part: number) => `${Number((100 * part).toPrecision(2))}%`;
  const facts = [
    projects.slice(0, NAMES_SHOWN).join(', ') + (projects.length > NAMES_SHOWN ? '…' : ''),
    words.lines(count),
    words.shares(percent(share), percent(baselineShare)),
    firstAt !== undefined && words.newAt(format.short(firstAt)),
    alike.length > 0 && words.alike(alike.map((each) => exactTerm(each.field, each.value)).join(' ')),
  ].filter(Boolean);
  return (
    <li>
      <Link className="clickable" href={address('/logs', { ...including(filter, field, value), ...range })}>
        <span className="mono breakable">
          <span className="muted">{field}</span> {value}
        </span>
        <span className="clip muted" title={facts.join('\n')}>
          {facts.join(' · ')}
        </span>
      </Link>
    </li>
  );
}
