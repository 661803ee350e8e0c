import { SECOND, type HealthCheckState, type ServiceHealth } from '@bls/protocol';
import { useEffect } from 'react';
import { refresh, useRead } from '../api/index.js';
import { Answer, Badge, Panel, type Tone } from '../controls/index.js';
import { words as controlWords } from '../controls/words.js';
import { changeParams, useParams } from '../navigation/address.js';
import { language } from '../preferences/language.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { configFileState } from './config-file-state.js';
import { DoctorPanel } from './doctor-panel.js';
import { checkInChinese } from './health-words.js';
import { words } from './words.js';

export function HealthTab() {
  const project = useParams().get('project') ?? undefined;
  const report = useRead('/api/services', {}, { refetchInterval: 3 * SECOND });
  const failing = report.data?.services
    .flatMap(({ service, status }) => (status === 'up' ? [] : service))
    .join();
  // The doctor's last result no longer holds once a service fails or recovers.
  useEffect(() => (failing === undefined ? undefined : () => refresh('/api/doctor')), [failing]);
  return (
    <>
      <Panel title={words.services}>
        <Answer to={report}>
          {({ services }) => (
            <ul className="services columns">
              {byProcess(services).map((alike) => (
                <Process key={alike[0].service} services={alike} />
              ))}
            </ul>
          )}
        </Answer>
      </Panel>
      <DoctorPanel project={project}>
        <ProjectPicker
          multiple
          chosen={project ? [project] : []}
          onChange={(chosen) => changeParams({ project: chosen.at(-1) })}
        />
      </DoctorPanel>
    </>
  );
}

function toneOf(check: HealthCheckState, redisIsDown: boolean): Tone {
  if (check.status === 'down' || configFileState(check) === 'refused') return 'bad';
  if (configFileState(check)) return configFileState(check) === 'waiting' ? 'warn' : 'good';
  // While Redis is away, a check that passes only repeats its last measurement.
  return redisIsDown ? 'plain' : 'good';
}

type Alike = [ServiceHealth, ...ServiceHealth[]];

/** Services that run in one process give the same report, which is shown once. */
function byProcess(services: ServiceHealth[]): Alike[] {
  const reportOf = ({ status, checks, message }: ServiceHealth) => JSON.stringify([status, checks, message]);
  return [...Map.groupBy(services, reportOf).values()] as Alike[];
}

function Process({ services }: { services: Alike }) {
  const [{ status, checks, message }] = services;
  const redisIsDown = checks.some((check) => check.name === 'redis' && check.status === 'down');
  return (
    <li className="panel-body stack">
      <div className="row">
        <h3>{services.map(({ service }) => controlWords[service]).join(' · ')}</h3>
        <Badge tone={status === 'up' ? 'good' : 'bad'}>{words[status]}</Badge>
      </div>
      <ul>
        {checks.map((check) => {
          const shown = language() === 'zh' ? checkInChinese(check, redisIsDown) : check;
          return (
            <li key={check.name} className="row">
              <span className="dot" data-tone={toneOf(check, redisIsDown)} />
              <code>{shown.name}</code>
              <span className="muted">{shown.message}</span>
            </li>
          );
        })}
        {message && (
          <li className="muted breakable" lang="en">
            {message}
          </li>
        )}
      </ul>
    </li>
  );
}
