import type { CleanupResult, MigrationResult } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/http.js';
import { Badge } from '../controls/badge.js';
import { FailureNotice } from '../controls/failure-notice.js';
import { Notice } from '../controls/notice.js';
import { Panel } from '../controls/panel.js';
import { Table } from '../controls/table.js';
import { useAdminWords } from './words.js';

const MOST_LISTED = 500;
const TONES = { import: 'good', delete: 'warn', skip: 'plain', keep: 'plain' } as const;

type Result = CleanupResult & Partial<Pick<MigrationResult, 'projects' | 'skipped'>>;

export function MigrationTab() {
  const words = useAdminWords();
  const [deleteOldKeys, setDeleteOldKeys] = useState(false);
  return (
    <>
      <Chore title={words.migrate} path="/api/projects/migrate" options={{ deleteOldKeys }}>
        <p>{words.migrateWhat}</p>
        <label className="check">
          <input
            type="checkbox"
            checked={deleteOldKeys}
            onChange={(event) => setDeleteOldKeys(event.target.checked)}
          />
          {words.deleteOldKeys}
        </label>
      </Chore>
      <Chore title={words.cleanUp} path="/api/commands/cleanup" options={{}}>
        <p>{words.cleanUpWhat}</p>
      </Chore>
    </>
  );
}

interface ChoreProps {
  title: string;
  path: string;
  options: object;
  children: ReactNode;
}

/** It can be applied only after a dry run with the same options. */
function Chore({ title, path, options, children }: ChoreProps) {
  const words = useAdminWords();
  const run = useMutation({ mutationFn: (body: object) => call<Result>(path, { method: 'POST', body }) });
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
          <button className="button primary" disabled={!tried} onClick={() => run.mutate(options)}>
            {words.apply}
          </button>
        </div>
      </div>
      <FailureNotice error={run.error} />
      {run.data && <Outcome {...run.data} />}
    </Panel>
  );
}

function Outcome({ success, message, dryRun, projects = [], skipped = [], deleted, kept }: Result) {
  const words = useAdminWords();
  const rows = [
    ...projects.map(({ projectName, apiBaseUrl }) => ['import', projectName, apiBaseUrl] as const),
    ...deleted.map((key) => ['delete', key, null] as const),
    ...skipped.map(({ key, reason }) => ['skip', key, reason] as const),
    ...kept.map(({ key, reason }) => ['keep', key, reason] as const),
  ];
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
      {rows.length > 0 && (
        <Table
          label={words.outcome}
          rows={rows.slice(0, MOST_LISTED)}
          columns={[
            {
              title: words.outcome,
              cell: ([outcome]) => <Badge tone={TONES[outcome]}>{words[outcome]}</Badge>,
            },
            { title: words.key, cell: ([, name]) => <code>{name}</code> },
            { title: words.detail, className: 'breakable', cell: ([, , detail]) => detail },
          ]}
        />
      )}
      {rows.length > MOST_LISTED && <p className="panel-body muted">+{rows.length - MOST_LISTED}</p>}
    </>
  );
}
