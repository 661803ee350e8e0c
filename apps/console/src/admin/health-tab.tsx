import { SECOND, type ConfigFileState, type HealthCheckState, type ServiceHealth } from '@bls/protocol';
import { useEffect } from 'react';
import { refresh, useRead } from '../api/index.js';
import { Answer, Badge, Dot, dotted, Panel, Reason, type Tone } from '../controls/index.js';
import { serviceNames } from '../controls/words.js';
import { changeParams, useParams } from '../navigation/address.js';
import { language } from '../preferences/language.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { DoctorPanel } from './doctor-panel.js';
import { checkInChinese } from './health-words.js';
import { words } from './words.js';

const CONFIG_TONES = { applied: 'good', waiting: 'warn', refused: 'bad' } as const;

export function HealthTab() {
  const chosen = useParams().getAll('project').slice(0, 1);
  const report = useRead('/api/services', {}, { refetchInterval: 3 * SECOND });
  const failing = report.data?.services.map(({ status }) => status === 'up').join();
  // The doctor's last result no longer holds once a service fails or recovers.
  useEffect(() => (failing === undefined ? undefined : () => refresh('/api/doctor')), [failing]);
  return (
    <>
      <Panel title={words.services}>
        <Answer to={report}>
          {({ services }) => <ul className="services columns">{byProcess(services).map(processCard)}</ul>}
        </Answer>
      </Panel>
      <DoctorPanel project={chosen[0]}>
        <ProjectPicker
          multiple
          chosen={chosen}
          onChange={(names) => changeParams({ project: names.at(-1) })}
        />
      </DoctorPanel>
    </>
  );
}

/** Services that run in one process give the same report, which is shown once. */
function byProcess(services: ServiceHealth[]): ServiceHealth[][] {
  const reportOf = ({ status, checks, message }: ServiceHealth) => JSON.stringify([status, checks, message]);
  return [...Map.groupBy(services, reportOf).values()];
}

function processCard(services: ServiceHealth[]) {
  const { service, status, checks, message } = services[0] as ServiceHealth;
  const redisIsDown = checks.some((check) => check.name === 'redis' && check.status === 'down');
  const checkRow = (check: HealthCheckState) => {
    const shown = language() === 'zh' ? checkInChinese(check, redisIsDown) : check;
    return (
      <p key={check.name} className="row">
        <Dot tone={toneOf(check, redisIsDown)} />
        <code>{shown.name}</code>
        <span className="muted">{shown.message}</span>
      </p>
    );
  };
  return (
    <li key={service} className="panel-body stack tight">
      <div className="row">
        <h3>{dotted(...services.map((each) => serviceNames[each.service]))}</h3>
        <Badge tone={status === 'up' ? 'good' : 'bad'} label={words[status]} />
      </div>
      <div>{checks.map(checkRow)}</div>
      <Reason block reason={message} />
    </li>
  );
}

function toneOf(check: HealthCheckState, redisIsDown: boolean): Tone {
  const config = configFileState(check);
  if (check.status === 'down') return 'bad';
  // While Redis is away, a check that passes only repeats its last measurement.
  return config ? CONFIG_TONES[config] : redisIsDown ? 'plain' : 'good';
}

/** The check `configFile` is always up, and gives the file's state as its message. */
export function configFileState({ name, message }: HealthCheckState): ConfigFileState | undefined {
  return name === 'configFile' ? (message as ConfigFileState) : undefined;
}
