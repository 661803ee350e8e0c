import type { PurgePreview, PurgeRequest } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post } from '../api/index.js';
import { Checkbox, Field, Form, Panel } from '../controls/index.js';
import { useParams } from '../navigation/address.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { boundsOf, RangePicker, serverNow, type TimeRange } from '../time/index.js';
import { PurgeList } from './purge-list.js';
import { PurgeMatches } from './purge-matches.js';
import { words } from './words.js';

const ANY_TIME: TimeRange = {};

/** The address can fill the form in, with `project`, `query` and `all`. What is typed stays out of it. */
export function PurgeTab() {
  const params = useParams();
  const [form, setForm] = useState({
    project: params.get('project') ?? '',
    query: params.get('query') ?? '',
    all: params.get('all') === 'true',
    range: ANY_TIME,
  });
  const { project, query, all, range } = form;
  const count = useMutation({
    mutationFn: (request: PurgeRequest) =>
      post<PurgePreview>('/api/logs/purge', { ...request, dryRun: true }),
  });
  const change = (changes: Partial<typeof form>) => {
    // A count describes only the input that it was made from.
    count.reset();
    setForm({ ...form, ...changes });
  };
  const submit = () =>
    count.mutate({ project, ...(all ? { all } : { query }), ...boundsOf(range, serverNow()) });
  const button = { label: words.count, busy: count.isPending, disabled: !project || !(all || query.trim()) };
  const pickers = (
    <>
      <ProjectPicker
        others={useProjectsWithLogs()}
        needs="logs:purge"
        chosen={project ? [project] : []}
        onChange={([project = '']) => change({ project })}
      />
      <RangePicker optional range={range} onChange={(range) => change({ range })} />
    </>
  );
  return (
    <>
      <Panel title={words.title} actions={pickers}>
        <Form className="panel-body" error={count.error} onSubmit={submit} {...button}>
          <p>{words.effect}</p>
          <Field
            label={words.query}
            hint={words.queryHint}
            disabled={all}
            value={all ? '' : query}
            onValue={(query) => change({ query })}
          />
          <Checkbox label={words.all} checked={all} onChange={(all) => change({ all })} />
        </Form>
      </Panel>
      {count.data && <PurgeMatches {...count.data} request={count.variables} onStarted={count.reset} />}
      <PurgeList />
    </>
  );
}
