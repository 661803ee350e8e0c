import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { post, problemOf } from '../api/index.js';
import { Badge, Checkbox, FailureNotice, Notice, Panel, Reason, Table } from '../controls/index.js';
import { keyOutcomes, type MaintenanceResult } from './key-outcomes.js';
import { words } from './words.js';

const TONES = { import: 'good', delete: 'warn', skip: 'plain', keep: 'plain' } as const;

export function MigrationTab() {
  const [deleteOldKeys, setDeleteOldKeys] = useState(false);
  return (
    <>
      <MaintenanceTask title={words.migrate} path="/api/projects/migrate" options={{ deleteOldKeys }}>
        <p>{words.migrateWhat}</p>
        <Checkbox checked={deleteOldKeys} onChange={setDeleteOldKeys}>
          {words.deleteOldKeys}
        </Checkbox>
      </MaintenanceTask>
      <MaintenanceTask title={words.cleanUp} path="/api/commands/cleanup" options={{}}>
        <p>{words.cleanUpWhat}</p>
      </MaintenanceTask>
    </>
  );
}

interface MaintenanceTaskProps {
  title: string;
  path: string;
  options: object;
  children: ReactNode;
}

/** Apply needs a dry run with the same options, and is refused if it would do anything else. */
function MaintenanceTask({ title, path, options, children }: MaintenanceTaskProps) {
  const run = useMutation({
    mutationFn: (body: object) => post<MaintenanceResult>(path, body),
  });
  const dry = { ...options, dryRun: true };
  const tried = run.data?.success === true && JSON.stringify(run.variables) === JSON.stringify(dry);
  return (
    <Panel title={title}>
      <div className="panel-body stack">
        {children}
        <div className="row">
          <button className="button" disabled={run.isPending} onClick={() => run.mutate(dry)}>
            {words.dryRun}
          </button>
          <button
            className="button primary"
            disabled={!tried}
            onClick={() => run.mutate({ ...options, previewDigest: run.data?.previewDigest })}
          >
            {words.apply}
          </button>
        </div>
      </div>
      {problemOf(run.error)?.code === 'preview-changed' ? (
        <Notice tone="warn">{words.previewChanged}</Notice>
      ) : (
        <FailureNotice error={run.error} />
      )}
      {run.data && <Outcome {...run.data} />}
    </Panel>
  );
}

function Outcome(result: MaintenanceResult) {
  const rows = keyOutcomes(result);
  const { success, message, dryRun, projects = [], deleted } = result;
  const problems = rows.filter(({ problem }) => problem).length;
  return (
    <>
      {success ? (
        <Notice tone={dryRun ? 'busy' : 'good'}>
          {words[dryRun ? 'wouldDo' : 'didDo'](projects.length, deleted.length)}
        </Notice>
      ) : (
        <Notice tone="bad" title={words.stepFailed}>
          {message}
        </Notice>
      )}
      {problems > 0 && <Notice tone="warn">{words.problemKeys(problems)}</Notice>}
      {rows.length > 0 && (
        <Table
          label={words.outcome}
          rows={rows}
          columns={[
            {
              title: words.outcome,
              cell: ({ outcome, problem }) => (
                <Badge tone={problem ? 'bad' : TONES[outcome]}>{words[outcome]}</Badge>
              ),
            },
            { title: words.key, className: 'breakable', cell: ({ name }) => <code>{name}</code> },
            {
              title: words.detail,
              className: 'breakable',
              cell: ({ detail }) => detail && <Reason {...detail} />,
            },
          ]}
        />
      )}
    </>
  );
}
