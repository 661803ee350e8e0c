import { isShipperField, type LogLine } from '@bls/protocol';
import type { PropsWithChildren, ReactNode } from 'react';
import { Disclosure, Facts, type Fact } from '../controls/index.js';
import { fieldsOf, type LineField } from './line-fields.js';
import { LogText } from './log-text.js';
import { traceParts } from './stack-trace.js';
import { words } from './words.js';

const MOST_FIELDS = 200;
const LONGEST_SHORT_VALUE = 200;

interface Props extends PropsWithChildren {
  /** A line that is not stored has no id. */
  line: Pick<LogLine, 'message' | 'metadata'> & { id?: string };
  /** Draws a value that is short enough to search for. */
  shortValue?: (field: string, value: string) => ReactNode;
}

/** A line in full: its message, its id and its fields. */
export function LineBody({
  line,
  shortValue = (_field, value) => <LogText text={value} />,
  children,
}: Props) {
  const fields = fieldsOf(line.metadata);
  const shown = fields.slice(0, MOST_FIELDS);
  const { own = [], shipper } = Object.groupBy(shown, ([name]) => (isShipperField(name) ? 'shipper' : 'own'));
  const fact = ([name, value]: LineField): Fact => [
    name,
    isShort(value) ? shortValue(name, value) : <LongText text={value} />,
  ];
  return (
    <div className="line-body stack tight">
      <LongText text={line.message} />
      <Facts className="facts mono" facts={[[words.lineId, line.id], ...own.map(fact)]} />
      {shipper && (
        <Disclosure className="muted small" summary={words.shipperFields(shipper.length)}>
          <Facts className="facts mono" facts={shipper.map(fact)} />
        </Disclosure>
      )}
      {fields.length > MOST_FIELDS && (
        <p className="muted">{words.moreFields(fields.length - MOST_FIELDS)}</p>
      )}
      {children}
    </div>
  );
}

function isShort(value: string): boolean {
  return value.length <= LONGEST_SHORT_VALUE && !/[\n\r]|^(|\[\]|\{\})$/.test(value);
}

/** A stack trace keeps one frame a line and scrolls sideways. Other text wraps. */
function LongText({ text }: { text: string }) {
  const parts = traceParts(text);
  const asTrace = {
    className: 'trace',
    'data-tone': 'bad',
    role: 'group',
    'aria-label': words.stackTrace,
    tabIndex: 0,
  };
  return (
    <pre {...(parts && asTrace)}>
      {(parts ?? [{ kind: 'text', text }]).map((part, index) => (
        <span key={index} data-kind={part.kind}>
          <LogText text={part.text} />
        </span>
      ))}
    </pre>
  );
}
