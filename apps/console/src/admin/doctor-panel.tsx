import { MINUTE, SECOND } from '@bls/protocol';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { answeredAt, stateOf, useRead } from '../api/index.js';
import { Notice, Panel, StateView } from '../controls/index.js';
import { Ago, useNow } from '../time/index.js';
import { Findings } from './findings.js';
import { words } from './words.js';
import './admin.css';

const STALE_AFTER = MINUTE;

/** The doctor scans Redis's keys and calls targets, so it runs when asked and never on a timer. */
export function DoctorPanel({ project, children }: { project?: string; children?: ReactNode }) {
  const report = useRead('/api/doctor', { project }, { refetchOnWindowFocus: false, gcTime: 0 });
  const checkedAt = answeredAt(report);
  const state = stateOf(report, undefined, useNow(SECOND) - checkedAt > STALE_AFTER);
  const actions = (
    <>
      {state.data && (
        <span className="muted">
          {words.checkedAt} <Ago at={checkedAt} />
        </span>
      )}
      {children}
      <button className="button" disabled={report.isFetching} onClick={() => void report.refetch()}>
        <RefreshCw className={report.isFetching ? 'spin' : undefined} />
        {words.runAgain}
      </button>
    </>
  );
  return (
    <Panel title={words.doctor} actions={actions}>
      <StateView state={state}>
        {({ findings }) => (
          <>
            {state.kind === 'ready' &&
              !report.isFetching &&
              findings.every(({ severity }) => severity === 'ok') && (
                <Notice tone="good">{words.allWell}</Notice>
              )}
            <Findings findings={findings} />
          </>
        )}
      </StateView>
    </Panel>
  );
}
