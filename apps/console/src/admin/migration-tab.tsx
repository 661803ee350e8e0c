import { useMutation } from '@tanstack/react-query';
import { useState, type PropsWithChildren } from 'react';
import { post, problemOf } from '../api/index.js';
import {
  Badge,
  Button,
  Checkbox,
  FailureNotice,
  Form,
  Notice,
  Panel,
  Reason,
  Table,
} from '../controls/index.js';
import { keyOutcomes, type MaintenanceResult } from './key-outcomes.js';
import { words } from './words.js';

const TONES = { import: 'good', delete: 'warn', skip: 'plain', keep: 'plain' } as const;

export function MigrationTab() {
  const [deleteOldKeys, setDeleteOldKeys] = useState(false);
  return (
    <>
      <MaintenanceTask title={words.migrate} path="/api/projects/migrate" options={{ deleteOldKeys }}>
        <p>{words.migrateWhat}</p>
        <Checkbox label={words.deleteOldKeys} checked={deleteOldKeys} onChange={setDeleteOldKeys} />
      </MaintenanceTask>
      <MaintenanceTask title={words.cleanUp} path="/api/commands/cleanup">
        <p>{words.cleanUpWhat}</p>
      </MaintenanceTask>
    </>
  );
}

type TaskProps = PropsWithChildren<{ title: string; path: string; options?: object }>;

/** Apply needs a dry run with the same options, and is refused if it would do anything else. */
function MaintenanceTask({ title, path, options, children }: TaskProps) {
  const run = useMutation({ mutationFn: (body: object) => post<MaintenanceResult>(path, body) });
  const dry = { ...options, dryRun: true };
  const tried = run.data?.success && JSON.stringify(run.variables) === JSON.stringify(dry);
  const changed = problemOf(run.error)?.code === 'preview-changed';
  const dryRun = <Button label={words.dryRun} busy={run.isPending} onClick={() => run.mutate(dry)} />;
  const apply = () => run.mutate({ ...options, previewDigest: run.data?.previewDigest });
  return (
    <Panel title={title}>
      <Form className="panel-body" label={words.apply} cancel={dryRun} disabled={!tried} onSubmit={apply}>
        {children}
      </Form>
      {changed ? <Notice>{words.previewChanged}</Notice> : <FailureNotice error={run.error} />}
      {run.data && <Outcome {...run.data} />}
    </Panel>
  );
}

function Outcome(result: MaintenanceResult) {
  const { success, message, dryRun, projects = [], deleted } = result;
  const rows = keyOutcomes(result);
  const problems = rows.filter(({ problem }) => problem).length;
  const counts = words[dryRun ? 'wouldDo' : 'didDo'](projects.length, deleted.length);
  return (
    <>
      {success && <Notice tone={dryRun ? 'busy' : 'good'}>{counts}</Notice>}
      {!success && <Notice tone="bad" title={words.stepFailed} text={message} />}
      {problems > 0 && <Notice>{words.problemKeys(problems)}</Notice>}
      <Table
        label={words.outcome}
        rows={rows}
        cells={({ outcome, problem, name, detail }) => [
          [words.outcome, <Badge tone={problem ? 'bad' : TONES[outcome]} label={words[outcome]} />],
          [words.key, <code>{name}</code>, 'breakable'],
          [words.detail, detail && <Reason {...detail} />, 'breakable'],
        ]}
      />
    </>
  );
}
