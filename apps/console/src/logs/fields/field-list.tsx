import { isShipperField, type LogField, type LogFields, type LogFieldValue } from '@bls/protocol';
import { ChartBar, Check, ChevronRight, Columns3, Minus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { Answer, Empty, IconButton, IconLink } from '../../controls/index.js';
import { changedAddress, changeParams, toggled } from '../../navigation/address.js';
import { oneLine } from '../line-fields.js';
import { useFields } from '../search/reads.js';
import {
  excluding,
  including,
  isExtracted,
  notIncluding,
  type Filter,
  type Search,
} from '../search/search.js';
import { dividesLines, formatShare, usefulFirst } from './field-order.js';
import { words } from './words.js';
import './fields.css';

const OPEN_AT_FIRST = 5;
const MOST_VALUES = 5;

/** The fields of the matching lines, each with its commonest values. */
export function FieldList({ search }: { search: Search }) {
  const [typed, setTyped] = useState('');
  /** The fields that the viewer has opened or closed. */
  const [chosen, setChosen] = useState(new Map<string, boolean>());
  const wanted = typed.trim().toLowerCase();

  const list = (answer: LogFields) => {
    const fields = usefulFirst(answer.fields).filter(({ name }) => name.toLowerCase().includes(wanted));
    return (
      <>
        <p className="muted">{words[isWhole(answer) ? 'all' : 'unfinished'](answer.sampled)}</p>
        <ul>
          {fields.map((field, index) => {
            const open =
              chosen.get(field.name) ??
              ((index < OPEN_AT_FIRST && dividesLines(field)) ||
                field.top.some(({ value }) => notIncluding(search.filter, field.name, value)));
            const toggle = () => setChosen(new Map(chosen).set(field.name, !open));
            return <Field key={field.name} {...{ search, field, open, toggle }} lines={answer.sampled} />;
          })}
        </ul>
        {answer.partial && isWhole(answer) && <p className="muted">{words.rareLeftOut}</p>}
        {fields.length === 0 && wanted && <Empty title={words.noSuchField} />}
      </>
    );
  };
  return (
    <div className="field-list">
      <input
        className="input"
        aria-label={words.findField}
        placeholder={words.findField}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Answer
        to={useFields(search)}
        isEmpty={(answer) => answer.fields.length === 0 && isWhole(answer)}
        empty={<Empty title={words.noFields} />}
      >
        {list}
      </Answer>
    </div>
  );
}

function isWhole({ unfinished, missing }: LogFields): boolean {
  return !unfinished && !missing;
}

interface FieldProps {
  search: Search;
  field: LogField;
  /** How many lines the shares are of. */
  lines: number;
  open: boolean;
  toggle: () => void;
}

function Field({
  search: { filter, columns, view },
  field: { name, count, top, tooManyValues },
  lines,
  open,
  toggle,
}: FieldProps) {
  const isColumn = columns.includes(name);
  return (
    <li aria-label={name}>
      <div className="field-head">
        <button className="name" aria-expanded={open} title={name} onClick={toggle}>
          <ChevronRight />
          <strong className="clip">{name}</strong>
          {!open && top[0]?.count === lines && !isShipperField(name) && (
            <span className="clip muted mono">{oneLine(top[0].value)}</span>
          )}
        </button>
        <IconButton
          label={words.column(name)}
          icon={Columns3}
          look="quiet small"
          disabled={isExtracted(filter, name)}

          aria-pressed={isColumn}
          onClick={() => changeParams({ column: toggled(columns, name) })}
        />
        <IconLink
          label={words.groupBy(name)}
          icon={ChartBar}
          look="quiet small"
          href={changedAddress({ by: name, view: view === 'chart' ? view : null })}
        />
      </div>
      {open && (
        <ul className="top-values">
          {top.slice(0, MOST_VALUES).map((each) => (
            <TopValue key={each.value} filter={filter} field={name} lines={lines} {...each} />
          ))}
          {tooManyValues && <li className="muted">{words.tooManyValues}</li>}
          {count < 0.99 * lines && <li className="muted">{words.present(formatShare(count, lines))}</li>}
        </ul>
      )}
    </li>
  );
}

function TopValue({
  filter,
  field,
  lines,
  value,
  count,
}: LogFieldValue & { filter: Filter; field: string; lines: number }) {
  const widened = notIncluding(filter, field, value);
  return (
    <li>
      <Link
        href={changedAddress(widened ?? including(filter, field, value))}
        title={widened ? words.stopIncluding(field, value) : words.include(field, value, count)}
        aria-current={widened !== null}
      >
        <i style={{ width: `${Math.min(100, (100 * count) / lines)}%` }} />
        {widened && <Check />}
        <span className="top-value breakable mono">{oneLine(value) || '""'}</span>
        <span className="number push">{formatShare(count, lines)}</span>
      </Link>
      <IconLink
        label={words.exclude(field, value)}
        icon={Minus}
        look="quiet small"
        href={changedAddress(excluding(filter, field, value))}
      />
    </li>
  );
}
