import { SECOND, type AlertTestReport } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { post, useRead } from '../api/index.js';
import { Badge, Button, Empty, Reason, TablePanel } from '../controls/index.js';
import { language } from '../preferences/language.js';
import { Moment } from '../time/index.js';
import { LogRulesPanel } from './log-rules-panel.js';
import { words } from './words.js';

const TONES = { delivered: 'good', pending: 'busy', abandoned: 'bad' } as const;

export function AlertsTab() {
  const report = useRead('/api/alerts', {}, { refetchInterval: 5 * SECOND });
  return (
    <>
      <TablePanel
        title={words.channels}
        of={report}
        rows={({ channels }) => channels}
        keyOf={({ name }) => name}
        empty={<Empty icon={BellOff} title={words.noChannels} hint={words.addChannels} />}
        cells={({ name, projects }) => [
          [words.channel, <strong>{name}</strong>],
          [words.projects, <code>{projects.join(', ')}</code>],
          [words.test, <ChannelTest channel={name} />, 'breakable'],
        ]}
      />
      <LogRulesPanel />
      <TablePanel
        title={words.deliveries}
        of={report}
        rows={({ deliveries }) => deliveries}
        empty={<Empty title={words.noDeliveries} />}
        cells={({ state, titles, channel, raisedAt, error }) => [
          [words.outcome, <Badge tone={TONES[state]} label={words[state]} />],
          [words.alert, titles[language()], 'breakable'],
          [words.channel, channel],
          [words.when, <Moment at={raisedAt} />],
          [words.detail, error, 'breakable'],
        ]}
      />
    </>
  );
}

function ChannelTest({ channel }: { channel: string }) {
  const test = useMutation({ mutationFn: () => post<AlertTestReport>('/api/alerts/test', { channel }) });
  const result = test.data?.results[0] ?? (test.error && { delivered: false, error: test.error.message });
  const state = result?.delivered ? 'delivered' : 'abandoned';
  return (
    <div className="row" role="status">
      <Button look="small" label={words.sendTest} busy={test.isPending} onClick={() => test.mutate()} />
      {result && <Badge tone={TONES[state]} label={words[state]} />}
      <Reason reason={result?.error} />
    </div>
  );
}
