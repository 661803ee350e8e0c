import { SECOND, SERVICE_NAMES, type SettingsReport } from '@bls/protocol';
import { useRead } from '../api/index.js';
import {
  Badge,
  CodeBlock,
  Disclosure,
  Empty,
  Notice,
  Panel,
  TablePanel,
  Toggles,
} from '../controls/index.js';
import { serviceNames } from '../controls/words.js';
import { choicesIn, useParams } from '../navigation/address.js';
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

  return (
    <div className="settings columns">
      <TablePanel
        title={words.inForce}
        actions={
          <Toggles
            label={words.service}
            param="service"
            values={SERVICE_NAMES}
            pressed={service}
            names={serviceNames}
          />
        }
        of={report}
        rows={({ settings }) => settings}
        cells={({ name, value, source }) => [
          [words.setting, <code>{name}</code>],
          [words.value, <code>{value ?? '–'}</code>, 'breakable'],
          [words.source, <Badge tone={source === 'default' ? 'plain' : 'busy'} label={words[source]} />],
        ]}
      />
      {report.current && report.data && <ConfigFile {...report.data.configFile} />}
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
          <Disclosure summary={words.configError} startsOpen={language() === 'en' || faults.length === 0}>
            <pre lang="en">{error}</pre>
          </Disclosure>
        </Notice>
      )}
      {path === null && <Empty title={words.noConfigFile} />}
      {path !== null && (
        <div className="panel-body stack">
          <code className="breakable">{path}</code>
          <CodeBlock>{JSON.stringify(content, null, 2)}</CodeBlock>
        </div>
      )}
    </Panel>
  );
}
