import { SECOND, type AlertTestReport } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { post, useRead } from '../api/index.js';
import { Badge, Empty, TablePanel } from '../controls/index.js';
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
        empty={
          <Empty icon={BellOff} title={words.noChannels}>
            {words.addChannels}
          </Empty>
        }
        columns={[
          { title: words.channel, cell: ({ name }) => <strong>{name}</strong> },
          { title: words.projects, cell: ({ projects }) => <code>{projects.join(', ')}</code> },
          { title: words.test, className: 'breakable', cell: ({ name }) => <ChannelTest channel={name} /> },
        ]}
      />
      <LogRulesPanel />
      <TablePanel
        title={words.deliveries}
        of={report}
        rows={({ deliveries }) => deliveries}
        empty={<Empty title={words.noDeliveries} />}
        columns={[
          { title: words.outcome, cell: ({ state }) => <Badge tone={TONES[state]}>{words[state]}</Badge> },
          { title: words.alert, className: 'breakable', cell: ({ titles }) => titles[language()] },
          { title: words.channel, cell: ({ channel }) => channel },
          { title: words.when, cell: ({ raisedAt }) => <Moment at={raisedAt} /> },
          { title: words.detail, className: 'breakable', cell: ({ error }) => error },
        ]}
      />
    </>
  );
}

function ChannelTest({ channel }: { channel: string }) {
  const test = useMutation({
    mutationFn: () => post<AlertTestReport>('/api/alerts/test', { channel }),
  });
  const result = test.data?.results[0] ?? (test.error && { delivered: false, error: test.error.message });
  const state = result?.delivered ? 'delivered' : 'abandoned';
  return (
    <div className="row">
      <button className="button small" disabled={test.isPending} onClick={() => test.mutate()}>
        {words.sendTest}
      </button>
      <span className="row" role="status">
        {result && <Badge tone={TONES[state]}>{words[state]}</Badge>}
        <span lang="en">{result?.error}</span>
      </span>
    </div>
  );
}
