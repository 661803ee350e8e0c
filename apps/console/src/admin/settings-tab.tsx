import { SECOND, SERVICE_NAMES, type SettingsReport } from '@bls/protocol';
import { stateOf, useRead } from '../api/index.js';
import { Badge, CodeBlock, Empty, Notice, Panel, TablePanel, Toggles } from '../controls/index.js';
import { words as controlWords } from '../controls/words.js';
import { changeParams, choicesIn, useParams } from '../navigation/address.js';
import { language } from '../preferences/language.js';
import { Moment } from '../time/index.js';
import { words } from './words.js';

const PATHS = {
  registry: '/api/settings',
  logs: '/api/logs/settings',
  commander: '/api/commands/settings',
} as const;

export function SettingsTab() {
  const [service = 'registry'] = choicesIn(useParams(), 'service', SERVICE_NAMES);
  const report = useRead(PATHS[service], {}, { refetchInterval: 5 * SECOND });
  const state = stateOf(report);
  const choice = (
    <Toggles
      label={words.service}
      values={SERVICE_NAMES}
      pressed={[service]}
      onPress={(name) => changeParams({ service: name })}
    >
      {(name) => controlWords[name]}
    </Toggles>
  );
  return (
    <div className="settings columns">
      <TablePanel
        title={words.inForce}
        actions={choice}
        of={report}
        rows={({ settings }) => settings}
        columns={[
          { title: words.setting, cell: ({ name }) => <code>{name}</code> },
          { title: words.value, className: 'breakable', cell: ({ value }) => <code>{value ?? '–'}</code> },
          {
            title: words.source,
            cell: ({ source }) => (
              <Badge tone={source === 'default' ? 'plain' : 'busy'}>{words[source]}</Badge>
            ),
          },
        ]}
      />
      {state.kind === 'ready' && <ConfigFile {...state.data.configFile} />}
    </div>
  );
}

function ConfigFile({ path, loadedAt, error, faults, content }: SettingsReport['configFile']) {
  return (
    <Panel title={words.configFile} actions={loadedAt && <Moment at={loadedAt} />}>
      {error && (
        <Notice tone="bad" title={words.configRefused}>
          {faults.map(({ line, path, code }, index) => (
            <p key={index}>{words.configFault(line, words[`config-${code}`](path))}</p>
          ))}
          <details open={language() === 'en' || faults.length === 0}>
            <summary className="toggle">{words.configError}</summary>
            <pre lang="en">{error}</pre>
          </details>
        </Notice>
      )}
      {path === null ? (
        <Empty title={words.noConfigFile} />
      ) : (
        <div className="panel-body stack">
          <code className="breakable">{path}</code>
          <CodeBlock>{JSON.stringify(content, null, 2)}</CodeBlock>
        </div>
      )}
    </Panel>
  );
}
