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
import { Badge, Button, dotted, Empty, FailureNotice, Reason, TablePanel } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { arrivalRange, format } from '../time/index.js';
import { words } from './log-rule-words.js';

const TONES = { firing: 'bad', unknown: 'warn', ok: 'good' } as const;
const WORST_FIRST = Object.keys(TONES);
const FIRINGS_SHOWN = 5;

export function LogRulesPanel() {
  return (
    <TablePanel
      title={words.rules}
      of={useRead('/api/alerts/rules', {}, { refetchInterval: 5 * SECOND })}
      rows={({ rules }) => WORST_FIRST.flatMap((state) => rules.filter((rule) => rule.state === state))}
      keyOf={({ project, rule }) => JSON.stringify([project, rule?.name])}
      empty={<Empty title={words.noRules} hint={words.addRules} />}
      cells={({ project, rule, value, judgedAt, ...status }) => [
        [words.state, <State {...status} />, 'breakable'],
        [words.project, project, 'breakable'],
        [words.rule, rule ? <Rule {...rule} /> : words.anyNewError, 'breakable'],
        [
          words.lastValue,
          judgedAt &&
            dotted(value === undefined ? words.noValue : formatCount(value), format.short(judgedAt)),
        ],
        [words.trial, rule && <Trial project={project} {...rule} />, 'breakable'],
      ]}
    />
  );
}

function State({ state, unknownFields, silenced, ...explained }: Omit<LogRuleStatus, 'project' | 'rule'>) {
  return (
    <div data-tone="warn">
      <Badge tone={state === 'ok' && unknownFields ? 'plain' : TONES[state]} label={words[state]} />{' '}
      {silenced && <Badge icon={BellOff} label={words.silenced} />}
      <Reason block {...explained} />
      {unknownFields && <p className="toned">{words.unknownFields(unknownFields)}</p>}
    </div>
  );
}

function Rule(rule: LogAlertRule) {
  return (
    <div>
      <strong>{rule.name}</strong> {rule.query && <code>{rule.query}</code>}
      <p className="muted">{dotted(conditionOf(rule), words.over(format.length(rule.window)))}</p>
    </div>
  );
}

function Trial({ project, name, query, window }: LogAlertRule & { project: string }) {
  const trial = useMutation({ mutationFn: () => read('/api/alerts/rules/trial', { project, name }) });
  const linesOf = (from: number, to: number) =>
    address('/logs', { project, query, ...arrivalRange({ from, to }) });
  return (
    <div role="status">
      <Button look="small" label={words.tryIt} busy={trial.isPending} onClick={() => trial.mutate()} />
      <FailureNotice error={trial.error} />
      {trial.data && <p>{summaryOf(trial.data)}</p>}
      {trial.data?.incomplete && <strong>{words.incomplete}</strong>}
      {trial.data?.firings.slice(-FIRINGS_SHOWN).map(({ from, to, value }) => (
        <p key={from}>
          <Link href={linesOf(from - window, to)}>{format.between(from, to)}</Link> {formatCount(value)}
        </p>
      ))}
    </div>
  );
}

function summaryOf({ lowest, highest, firings, from, to }: LogRuleTrial): string {
  if (lowest === null || highest === null) return words.nothingToTry;
  return `${words.wouldFire(firings.length)} ${words.valuesSeen(lowest, highest, format.between(from, to))}`;
}
