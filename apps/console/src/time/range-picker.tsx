import { usePopoverContext } from '@ariakit/react';
import { HOUR, iso, type Span } from '@bls/protocol';
import { ChevronDown, Clock, ZoomOut as Lens } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../controls/button.js';
import { Field, Form } from '../controls/field.js';
import { Popup } from '../controls/menu.js';
import { Notice } from '../controls/notice.js';
import { changeParams } from '../navigation/address.js';
import { serverNow } from './server-clock.js';
import { format } from './time-format.js';
import { lengthOf, rangeOf, spanOf, startOf, zoomedOut, type TimeRange } from './time-range.js';
import { words } from './words.js';
const PRESETS = ['5m', '15m', '1h', '6h', '24h', '7d', '30d'];

interface Props {
  range: TimeRange;
  /** Gets both ends, so that spreading it over an address also clears the one that is gone. */
  onChange?: (range: TimeRange) => void;
  /** Whether "any time" is on offer. */
  optional?: boolean;
}

export function RangePicker(props: Props) {
  const button = (
    <Button icon={Clock}>
      <span className="for-readers">{words.range}: </span>
      <span className="clip">{describeRange(props.range)}</span>
      <ChevronDown />
    </Button>
  );
  return (
    <Popup button={button} label={words.range} className="range-picker">
      <Ranges {...props} />
    </Popup>
  );
}

export function describeRange({ from, to }: TimeRange): string {
  const length = lengthOf(from ?? '');
  if (!from) return to ? words.until(format.full(to)) : words.anyTime;
  if (to) return format.between(startOf({ from, to }, serverNow()) ?? 0, to);
  return length ? words.last(format.length(length)) : `${format.short(from)} – ${words.now}`;
}

function Ranges({ range, onChange = changeParams, optional }: Props) {
  const popover = usePopoverContext();
  const [typed, setTyped] = useState(() => {
    const { from, to } = spanOf(range, serverNow(), HOUR);
    return { from: format.wall(from).slice(0, 19), to: format.wall(to).slice(0, 19), day: '' };
  });
  const span = { from: format.fromWall(typed.from), to: format.fromWall(typed.to) };
  const choose = ({ from, to }: TimeRange) => {
    onChange({ from, to });
    popover?.hide();
  };
  const field = (name: keyof typeof typed) => ({
    required: true,
    value: typed[name],
    onValue: (value: string) => setTyped({ ...typed, [name]: value }),
  });
  const end = (name: 'from' | 'to') => {
    const label = words[name](format.zone(span[name] || undefined));
    return <Field label={label} type="datetime-local" step={1} max="9999-12-30T00:00" {...field(name)} />;
  };
  // Both ends of a range are included, so a day ends a millisecond before midnight.
  const onDay = (time: string) => iso(format.fromWall(`${typed.day}T${time}`));
  const chooseDay = () => choose({ from: onDay('00:00'), to: onDay('23:59:59.999') });
  return (
    <>
      <div>
        {[...(optional ? [undefined] : []), ...PRESETS].map((from) => (
          <button key={from ?? ''} className="option" onClick={() => choose({ from })}>
            {describeRange({ from })}
          </button>
        ))}
      </div>
      <div className="stack">
        <Form label={words.apply} disabled={!(span.to > span.from)} onSubmit={() => choose(rangeOf(span))}>
          {end('from')}
          {end('to')}
          {span.to <= span.from && <Notice>{words.backwards}</Notice>}
        </Form>
        <Form label={words.applyDay} look="" onSubmit={chooseDay}>
          <Field label={words.day} type="date" min="1970-01-02" max="9999-12-30" {...field('day')} />
        </Form>
      </div>
    </>
  );
}

export function ZoomOut({ span }: { span: Span }) {
  const zoom = () => changeParams(zoomedOut(span, serverNow()));
  return <IconButton label={words.zoomOut} icon={Lens} onClick={zoom} />;
}
