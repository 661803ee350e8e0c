import type { PurgePreview, PurgeRequest } from '@bls/protocol';
import { useState } from 'react';
import { post, refresh } from '../api/index.js';
import { Confirm, DialogButton, Field, Notice, Panel, Table } from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { describeRange, Moment, type TimeRange } from '../time/index.js';
import { words } from './words.js';

interface Props extends PurgePreview {
  /** The very request that was counted. */
  request: PurgeRequest;
  onStarted: () => void;
}

export function PurgeMatches(props: Props) {
  const purge = (
    <DialogButton look="danger" label={words.purge}>
      <ConfirmPurge {...props} />
    </DialogButton>
  );
  return (
    <Panel title={words.matched(props.matched)} actions={purge}>
      <MatchedValues {...props} />
      <Table
        label={words.sample}
        rows={props.sample}
        cells={(line) => [
          [words.time, <Moment at={line.timestamp} full />],
          [words.line, <LineBody line={line} />, 'breakable widest'],
        ]}
      />
    </Panel>
  );
}

/** A few samples can hide that a query also takes another person's lines. These counts show it. */
export function MatchedValues({ values, otherValues, unfinished }: PurgePreview) {
  return (
    <>
      {unfinished && <Notice>{words.unfinished}</Notice>}
      <Table
        label={words.values}
        rows={values}
        cells={({ project, field, value, lines }) => [
          [words.project, project],
          [words.field, field || words.inText],
          [words.value, value, 'breakable'],
          [words.valueLines, lines, 'number'],
        ]}
      />
      {otherValues > 0 && <Notice>{words.otherValues(otherValues)}</Notice>}
    </>
  );
}

function ConfirmPurge({ request, matched, onStarted }: Props) {
  const [typed, setTyped] = useState('');
  const { project, query, all, from, to } = request;
  const run = () =>
    post('/api/logs/purge', request)
      .then(onStarted)
      .finally(() => refresh('/api/logs/purges'));
  const button = { look: 'danger', label: words.purge, disabled: typed.trim() !== project.trim() };
  return (
    <Confirm title={words.confirmTitle(project)} run={run} {...button}>
      <p>{words.confirmEffect(matched)}</p>
      <p className="breakable">
        {words.query}: {all ? words.all : <code>{query}</code>}
        <br />
        {words.range}: {describeRange({ from, to } as TimeRange)}
      </p>
      <Field label={words.typeName} data-autofocus value={typed} onValue={setTyped} />
    </Confirm>
  );
}
