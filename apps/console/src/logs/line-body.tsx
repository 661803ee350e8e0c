import { isShipperField, type LogLine } from '@bls/protocol';
import type { ReactNode } from 'react';
import { Facts, type Fact } from '../controls/index.js';
import { fieldsOf, type LineField } from './line-fields.js';
import { LogText } from './log-text.js';
import { traceParts } from './stack-trace.js';
import { words } from './words.js';
import './line-body.css';

const MOST_FIELDS = 200;
const LONGEST_SHORT_VALUE = 200;

interface Props {
  /** A line that is not stored has no id. */
  line: Pick<LogLine, 'message' | 'metadata'> & { id?: string };
  /** Draws a value that is short enough to search for. */
  shortValue?: (field: string, value: string) => ReactNode;
}

/** A line in full: its message, its id and its fields. */
export function LineBody({ line, shortValue = (_field, value) => <LogText text={value} /> }: Props) {
  const fields = fieldsOf(line.metadata);
  const shown = fields.slice(0, MOST_FIELDS);
  const shipper = shown.filter(([name]) => isShipperField(name));
  const own = shown.filter(([name]) => !isShipperField(name));
  const fact = ([name, value]: LineField): Fact => [
    name,
    isShort(value) ? shortValue(name, value) : <LongText text={value} />,
  ];
  return (
    <div className="line-body stack">
      <LongText text={line.message} />
      <Facts className="facts mono" facts={[[words.lineId, line.id], ...own.map(fact)]} />
      {shipper.length > 0 && (
        <details>
          <summary className="muted">{words.shipperFields(shipper.length)}</summary>
          <Facts className="facts mono" facts={shipper.map(fact)} />
        </details>
      )}
      {fields.length > shown.length && (
        <p className="muted">{words.moreFields(fields.length - shown.length)}</p>
      )}
    </div>
  );
}

function isShort(value: string): boolean {
  return value.length <= LONGEST_SHORT_VALUE && !/[\n\r]|^(|\[\]|\{\})$/.test(value);
}

/** A stack trace keeps one frame a line and scrolls sideways. Other text wraps. */
function LongText({ text }: { text: string }) {
  const parts = traceParts(text);
  if (!parts)
    return (
      <pre>
        <LogText text={text} />
      </pre>
    );
  return (
    <pre className="trace" role="group" aria-label={words.stackTrace} tabIndex={0}>
      {parts.map((part, index) => (
        <span key={index} data-kind={part.kind}>
          <LogText text={part.text} />
        </span>
      ))}
    </pre>
  );
}
