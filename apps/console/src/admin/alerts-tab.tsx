import { SECOND, type AlertsReport, type AlertTestReport } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { call } from '../api/http.js';
import { useRead } from '../api/reads.js';
import { Answer } from '../controls/answer.js';
import { Badge } from '../controls/badge.js';
import { Empty, Panel } from '../controls/panel.js';
import { Table } from '../controls/table.js';
import { language } from '../preferences/language.js';
import { Moment } from '../time/moment.js';
import { LogRulesPanel } from './log-rules-panel.js';
import { words } from './words.js';

const TONES = { delivered: 'good', pending: 'busy', abandoned: 'bad' } as const;

export function AlertsTab() {
  const report = useRead('/api/alerts', {}, { refetchInterval: 5 * SECOND });
  return <Answer to={report}>{(alerts) => <Alerts {...alerts} />}</Answer>;
}

function Alerts({ channels, deliveries }: AlertsReport) {
  return (
    <>
      <Panel title={words.channels}>
        {channels.length === 0 ? (
          <Empty icon={BellOff} title={words.noChannels}>
            {words.addChannels}
          </Empty>
        ) : (
          <Table
            label={words.channels}
            rows={channels}
            keyOf={({ name }) => name}
            columns={[
              { title: words.channel, cell: ({ name }) => <strong>{name}</strong> },
              { title: words.projects, cell: ({ projects }) => <code>{projects.join(', ')}</code> },
              {
                title: words.test,
                className: 'breakable',
                cell: ({ name }) => <ChannelTest channel={name} />,
              },
            ]}
          />
        )}
      </Panel>
      <LogRulesPanel />
      <Panel title={words.deliveries}>
        {deliveries.length === 0 ? (
          <Empty title={words.noDeliveries} />
        ) : (
          <Table
            label={words.deliveries}
            rows={deliveries}
            columns={[
              {
                title: words.outcome,
                cell: ({ state }) => <Badge tone={TONES[state]}>{words[state]}</Badge>,
              },
              { title: words.alert, className: 'breakable', cell: ({ titles }) => titles[language()] },
              { title: words.channel, cell: ({ channel }) => channel },
              { title: words.when, cell: ({ raisedAt }) => <Moment at={raisedAt} /> },
              { title: words.detail, className: 'breakable', cell: ({ error }) => error },
            ]}
          />
        )}
      </Panel>
    </>
  );
}

function ChannelTest({ channel }: { channel: string }) {
  const test = useMutation({
    mutationFn: () => call<AlertTestReport>('/api/alerts/test', { method: 'POST', body: { channel } }),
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
