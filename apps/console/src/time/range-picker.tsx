import { Popover, PopoverDisclosure, usePopoverStore } from '@ariakit/react';
import { HOUR, iso } from '@bls/protocol';
import { ChevronDown, Clock } from 'lucide-react';
import { useState } from 'react';
import { Field, Form } from '../controls/field.js';
import { Notice } from '../controls/notice.js';
import { lengthOf } from './durations.js';
import { serverNow } from './server-clock.js';
import { format } from './time-format.js';
import { rangeOf, spanOf, startOf, type TimeRange } from './time-range.js';
import { words } from './words.js';
import './range-picker.css';

const PRESETS = ['5m', '15m', '1h', '6h', '24h', '7d', '30d'];

interface Props {
  range: TimeRange;
  /** Gets both ends, so that spreading it over an address also clears the one that is gone. */
  onChange: (range: TimeRange) => void;
  /** Whether "any time" is on offer. */
  optional?: boolean;
}

export function RangePicker({ range, onChange, optional = false }: Props) {
  const popover = usePopoverStore({ placement: 'bottom-end' });
  const describe = ({ from, to }: TimeRange) => {
    if (!from && !to) return words.anyTime;
    const length = lengthOf(from ?? '');
    if (length && !to) return words.last(format.length(length));
    if (!to) return `${format.short(from as string)} – ${words.now}`;
    const start = startOf({ from, to }, serverNow());
    return start === undefined ? words.until(format.full(to)) : format.between(start, to);
  };
  const choose = ({ from, to }: TimeRange) => {
    onChange({ from, to });
    popover.hide();
  };
  return (
    <>
      <PopoverDisclosure store={popover} className="button">
        <Clock />
        <span className="for-readers">{words.range}: </span>
        <span className="clip">{describe(range)}</span>
        <ChevronDown />
      </PopoverDisclosure>
      <Popover
        store={popover}
        className="popover range-picker"
        gutter={4}
        aria-label={words.range}
        portal
        unmountOnHide
      >
        <div>
          {[...(optional ? [undefined] : []), ...PRESETS].map((from) => (
            <button key={from ?? ''} className="option" onClick={() => choose({ from })}>
              {describe({ from })}
            </button>
          ))}
        </div>
        <div>
          <ExactRange range={range} onChange={choose} />
          <WholeDay onChange={choose} />
        </div>
      </Popover>
    </>
  );
}

function ExactRange({ range, onChange }: Props) {
  const [ends, setEnds] = useState(() => {
    const { from, to } = spanOf(range, serverNow(), HOUR);
    return { from: format.wall(from).slice(0, 19), to: format.wall(to).slice(0, 19) };
  });
  const span = { from: format.fromWall(ends.from), to: format.fromWall(ends.to) };

  return (
    <Form onSubmit={() => onChange(rangeOf(span))}>
      {(['from', 'to'] as const).map((end) => (
        <Field
          key={end}
          label={words[end](format.zone(Number.isNaN(span[end]) ? undefined : span[end]))}
          type="datetime-local"
          step={1}
          max="9999-12-30T00:00"
          required
          value={ends[end]}
          onValue={(value) => setEnds({ ...ends, [end]: value })}
        />
      ))}
      {span.to <= span.from && <Notice tone="warn">{words.backwards}</Notice>}
      <button className="button primary" disabled={!(span.to > span.from)}>
        {words.apply}
      </button>
    </Form>
  );
}

/** Both ends of a range are included, so a day ends a millisecond before midnight. */
function WholeDay({ onChange }: Pick<Props, 'onChange'>) {
  const [day, setDay] = useState('');
  const at = (time: string) => iso(format.fromWall(`${day}T${time}`));

  return (
    <Form onSubmit={() => onChange({ from: at('00:00'), to: at('23:59:59.999') })}>
      <Field
        label={words.day}
        type="date"
        min="1970-01-02"
        max="9999-12-30"
        required
        value={day}
        onValue={setDay}
      />
      <button className="button">{words.applyDay}</button>
    </Form>
  );
}
