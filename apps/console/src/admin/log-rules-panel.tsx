import {
  conditionOf,
  formatCount,
  SECOND,
  type LogAlertRule,
  type LogRuleStatus,
  type LogRuleTrial,
} from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { Link } from 'wouter';
import { read, useRead } from '../api/index.js';
import { Badge, Empty, FailureNotice, Reason, TablePanel } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { arrivalRange, format, Moment } from '../time/index.js';
import { words } from './log-rule-words.js';

const TONES = { firing: 'bad', unknown: 'warn', ok: 'good' } as const;
const WORST_FIRST = Object.keys(TONES);
const FIRINGS_SHOWN = 5;

export function LogRulesPanel() {
  const report = useRead('/api/alerts/rules', {}, { refetchInterval: 5 * SECOND });
  return (
    <TablePanel
      title={words.rules}
      of={report}
      rows={({ rules }) =>
        rules.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state))
      }
      keyOf={({ project, rule }) => JSON.stringify([project, rule?.name])}
      empty={<Empty title={words.noRules}>{words.addRules}</Empty>}
      columns={[
        { title: words.state, className: 'breakable', cell: (status) => <State {...status} /> },
        { title: words.project, className: 'breakable', cell: ({ project }) => project },
        {
          title: words.rule,
          className: 'breakable',
          cell: ({ rule }) => (rule ? <Rule {...rule} /> : words.anyNewError),
        },
        {
          title: words.lastValue,
          cell: ({ value, judgedAt }) =>
            judgedAt !== undefined && (
              <span>
                <strong>{value === undefined ? words.noValue : formatCount(value)}</strong>{' '}
                <Moment at={judgedAt} />
              </span>
            ),
        },
        {
          title: words.trial,
          className: 'breakable',
          cell: ({ project, rule }) => rule && <Trial project={project} rule={rule} />,
        },
      ]}
    />
  );
}

function State({ state, reason, why, unknownFields, silenced }: LogRuleStatus) {
  return (
    <div>
      <Badge tone={state === 'ok' && unknownFields ? 'plain' : TONES[state]}>{words[state]}</Badge>{' '}
      {silenced && <Badge icon={BellOff}>{words.silenced}</Badge>}
      {reason && (
        <p className="muted">
          <Reason reason={reason} why={why} />
        </p>
      )}
      {unknownFields && (
        <p className="toned" data-tone="warn">
          {words.unknownFields(unknownFields)}
        </p>
      )}
    </div>
  );
}

function Rule(rule: LogAlertRule) {
  return (
    <div>
      <strong>{rule.name}</strong> {rule.query && <code>{rule.query}</code>}
      <p className="muted">
        {conditionOf(rule)} · {words.over(format.length(rule.window))}
      </p>
    </div>
  );
}

interface TrialProps {
  project: string;
  rule: LogAlertRule;
}

function Trial({ project, rule }: TrialProps) {
  const trial = useMutation({
    mutationFn: () => read('/api/alerts/rules/trial', { project, name: rule.name }),
  });
  return (
    <div>
      <button className="button small" disabled={trial.isPending} onClick={() => trial.mutate()}>
        {words.tryIt}
      </button>
      <FailureNotice error={trial.error} />
      <div role="status">
        {trial.data && <TrialResult project={project} rule={rule} trial={trial.data} />}
      </div>
    </div>
  );
}

function TrialResult({ project, rule, trial }: TrialProps & { trial: LogRuleTrial }) {
  const { lowest, highest, firings, incomplete } = trial;
  const summary =
    lowest === null || highest === null
      ? words.nothingToTry
      : `${words.wouldFire(firings.length)} ${words.valuesSeen(lowest, highest, format.between(trial.from, trial.to))}`;
  return (
    <>
      <p>
        {summary} {incomplete && <strong>{words.incomplete}</strong>}
      </p>
      {firings.slice(-FIRINGS_SHOWN).map(({ from, to, value }) => (
        <p key={from}>
          <Link
            href={address('/logs', {
              project,
              query: rule.query,
              ...arrivalRange({ from: from - rule.window, to }),
            })}
          >
            {format.between(from, to)}
          </Link>{' '}
          {formatCount(value)}
        </p>
      ))}
    </>
  );
}
