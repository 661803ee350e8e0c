import { groupFindings, MINUTE, SECOND, type Finding, type FindingGroup } from '@bls/protocol';
import { useIsFetching } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { PropsWithChildren } from 'react';
import { refresh, useRead, viewState } from '../api/index.js';
import { Answer, Button, Disclosure, Dot, Notice, Panel } from '../controls/index.js';
import { language } from '../preferences/language.js';
import { Ago, useNow } from '../time/index.js';
import { words } from './words.js';

const STALE_AFTER = MINUTE;
const TONES = { ok: 'good', warning: 'warn', error: 'bad' } as const;

/** The doctor scans Redis's keys and calls targets, so it runs when asked and never on a timer. */
export function DoctorPanel({ project, children }: PropsWithChildren<{ project?: string }>) {
  const report = useRead('/api/doctor', { project }, { refetchOnWindowFocus: false, gcTime: 0 });
  const busy = useIsFetching({ queryKey: ['/api/doctor'] }) > 0;
  const { asOf = 0 } = report;
  const state = viewState({ ...report, stale: useNow(SECOND) - asOf > STALE_AFTER });
  const allWell = state.current && !busy && state.data?.findings.every(({ severity }) => severity === 'ok');
  const actions = (
    <>
      {state.data && (
        <span className="muted">
          {words.checkedAt} <Ago at={asOf} />
        </span>
      )}
      {children}
      <Button icon={RefreshCw} label={words.runAgain} busy={busy} onClick={() => refresh('/api/doctor')} />
    </>
  );
  return (
    <Panel title={words.doctor} actions={actions}>
      {allWell && <Notice tone="good">{words.allWell}</Notice>}
      <Answer to={state}>
        {({ findings }) => <ul className="findings divided">{groupFindings(findings).map(groupRow)}</ul>}
      </Answer>
    </Panel>
  );
}

/** Like findings take one row, which opens to show them all. */
function groupRow({ service, severity, check, findings: [first, ...others] }: FindingGroup) {
  const isNewFix = ({ fix }: Finding) => fix?.[language()] !== first.fix?.[language()];
  return (
    <li key={`${service} ${check} ${severity}`} className="line">
      <Dot tone={TONES[severity]} />
      <div className="breakable grow">
        <FindingText {...first} showsFix />
        {others.length > 0 && (
          <Disclosure summary={words.likeFindings(others.length)}>
            {others.map((finding, index) => (
              <FindingText key={index} {...finding} showsFix={isNewFix(finding)} />
            ))}
          </Disclosure>
        )}
      </div>
      {first.fix && <code className="muted wide-only">{check}</code>}
    </li>
  );
}

function FindingText({ cause, fix, showsFix }: Finding & { showsFix: boolean }) {
  return (
    <div>
      <p className={fix ? undefined : 'muted'}>{cause[language()]}</p>
      {fix && showsFix && (
        <p className="muted">
          <strong>{words.fix}</strong> {fix[language()]}
        </p>
      )}
    </div>
  );
}
