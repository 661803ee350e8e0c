import { isShipperField, type LogField, type LogFieldValue } from '@bls/protocol';
import { ChartBar, Check, ChevronRight, Columns3, Minus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { percent } from '../../charts/index.js';
import { Answer, Empty, IconButton } from '../../controls/index.js';
import { changedAddress, changeParams, toggled } from '../../navigation/address.js';
import { oneLine } from '../line-fields.js';
import { useFields } from '../search/reads.js';
import { excluding, including, isExtracted, notIncluding, type Search } from '../search/search.js';
import { dividesLines, formatShare, usefulFirst } from './field-order.js';
import { words } from './words.js';

const OPEN_AT_FIRST = 5;
const MOST_VALUES = 5;

/** The fields of the matching lines, each with its commonest values. */
export function FieldList(search: Search) {
  const [typed, setTyped] = useState('');
  /** The fields that the viewer has opened or closed. */
  const [chosen, setChosen] = useState(new Map<string, boolean>());
  const answer = useFields(search);
  const { fields: all = [], sampled = 0, partial, unfinished, missing } = answer.data ?? {};
  const isWhole = !unfinished && !missing;
  const fields = usefulFirst(all).filter(({ name }) =>
    name.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  const item = (field: LogField, index: number) => {
    const isAskedFor = field.top.some(({ value }) => notIncluding(search.filter, field.name, value));
    const open = chosen.get(field.name) ?? ((index < OPEN_AT_FIRST && dividesLines(field)) || isAskedFor);
    const toggle = () => setChosen(new Map(chosen).set(field.name, !open));
    return <FieldItem key={field.name} {...field} {...{ search, sampled, open, toggle }} />;
  };
  const find = { 'aria-label': words.findField, placeholder: words.findField };
  return (
    <div className="stack tight field-list">
      <input className="input" {...find} value={typed} onChange={(event) => setTyped(event.target.value)} />
      <Answer to={answer} empty={() => all.length === 0 && isWhole && <Empty title={words.noFields} />}>
        {() => (
          <>
            <small>{words[isWhole ? 'all' : 'unfinished'](sampled)}</small>
            <ul>{fields.map(item)}</ul>
            {partial && isWhole && <small>{words.rareLeftOut}</small>}
            {fields.length === 0 && typed && <Empty title={words.noSuchField} />}
          </>
        )}
      </Answer>
    </div>
  );
}

interface Props extends LogField {
  search: Search;
  /** How many lines the shares are of. */
  sampled: number;
  open: boolean;
  toggle: () => void;
}

function FieldItem({ search, name, count, top, tooManyValues, sampled, open, toggle }: Props) {
  const { filter, columns, view } = search;
  const onlyValue = !open && top[0]?.count === sampled && !isShipperField(name) && oneLine(top[0].value);
  const grouped = changedAddress({ by: name, view: view === 'chart' ? view : null });
  const topValue = ({ value, count }: LogFieldValue) => {
    const widened = notIncluding(filter, name, value);
    const without = changedAddress(excluding(filter, name, value));
    return (
      <li key={value}>
        <Link
          className="line grow share-bar"
          style={{ backgroundSize: percent(count / sampled) }}
          href={changedAddress(widened ?? including(filter, name, value))}
          title={widened ? words.stopIncluding(name, value) : words.include(name, value, count)}
          aria-current={widened !== null}
        >
          {widened && <Check />}
          <code className="breakable">{oneLine(value) || '""'}</code>
          <small className="number push">{formatShare(count, sampled)}</small>
        </Link>
        <IconButton label={words.exclude(name, value)} icon={Minus} look="quiet small" href={without} />
      </li>
    );
  };
  return (
    <li aria-label={name}>
      <div>
        <button className="line grow" aria-expanded={open} title={name} onClick={toggle}>
          <ChevronRight className="opener" />
          <strong className="clip">{name}</strong>
          <code className="clip grow muted">{onlyValue}</code>
        </button>
        <IconButton
          label={words.column(name)}
          icon={Columns3}
          look="quiet small"
          disabled={isExtracted(filter, name)}
          aria-pressed={columns.includes(name)}
          onClick={() => changeParams({ column: toggled(columns, name) })}
        />
        <IconButton label={words.groupBy(name)} icon={ChartBar} look="quiet small" href={grouped} />
      </div>
      {open && (
        <ul className="top-values muted small">
          {top.slice(0, MOST_VALUES).map(topValue)}
          {tooManyValues && <li>{words.tooManyValues}</li>}
          {count < 0.99 * sampled && <li>{words.present(formatShare(count, sampled))}</li>}
        </ul>
      )}
    </li>
  );
}
