import type { PurgePreview, PurgeRequest } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post } from '../api/index.js';
import { Checkbox, FailureNotice, Field, Form, Panel } from '../controls/index.js';
import { useParams } from '../navigation/address.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { useMay } from '../session/identity.js';
import { boundsOf, RangePicker, serverNow, type TimeRange } from '../time/index.js';
import { PurgeList } from './purge-list.js';
import { PurgeMatches } from './purge-matches.js';
import { words } from './words.js';

const ANY_TIME: TimeRange = {};

/** The address can fill the form in, with `project`, `query` and `all`. What is typed stays out of it. */
export function PurgeTab() {
  const [may, params] = [useMay(), useParams()];
  const [form, setForm] = useState({
    project: params.get('project') ?? '',
    query: params.get('query') ?? '',
    all: params.get('all') === 'true',
    range: ANY_TIME,
  });
  const withLogs = useProjectsWithLogs();
  const count = useMutation({
    mutationFn: (request: PurgeRequest) =>
      post<PurgePreview>('/api/logs/purge', { ...request, dryRun: true }),
  });
  const change = (changes: Partial<typeof form>) => {
    // A count describes only the input that it was made from.
    count.reset();
    setForm({ ...form, ...changes });
  };
  const submit = () => {
    const { project, query, all, range } = form;
    count.mutate({ project, ...(all ? { all } : { query }), ...boundsOf(range, serverNow()) });
  };
  const pickers = (
    <>
      <ProjectPicker
        others={withLogs}
        only={(project) => may('logs:purge', project)}
        chosen={form.project ? [form.project] : []}
        onChange={(chosen) => change({ project: chosen.at(-1) ?? '' })}
      />
      <RangePicker optional range={form.range} onChange={(range) => change({ range })} />
    </>
  );
  return (
    <>
      <Panel title={words.title} actions={pickers}>
        <Form className="panel-body stack" onSubmit={submit}>
          <p>{words.effect}</p>
          <Field
            label={words.query}
            hint={words.queryHint}
            disabled={form.all}
            value={form.all ? '' : form.query}
            onValue={(query) => change({ query })}
          />
          <Checkbox checked={form.all} onChange={(checked) => change({ all: checked })}>
            {words.all}
          </Checkbox>
          <FailureNotice error={count.error} />
          <div>
            <button
              className="button primary"
              disabled={count.isPending || !form.project || !(form.all || form.query.trim())}
            >
              {words.count}
            </button>
          </div>
        </Form>
      </Panel>
      {count.data && <PurgeMatches request={count.variables} preview={count.data} onStarted={count.reset} />}
      <PurgeList />
    </>
  );
}
