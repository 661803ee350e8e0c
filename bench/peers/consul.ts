import { deepStrictEqual } from 'node:assert';
import type { ProjectList } from '@bls/protocol';
import { heartbeatOf } from '../data/heartbeats.js';
import {
  Api,
  atLeast,
  count,
  freePort,
  megabytes,
  millis,
  onPath,
  residentBytes,
  startRedis,
  startService,
  throughput,
  times,
  until,
  type Lab,
  type Report,
} from '../harness/index.js';

const LOAD = { seconds: 8, concurrency: 16 };

/** In development mode it keeps all in memory, as our Redis does here. */
async function startConsul(lab: Lab, program: string) {
  const [http, server, lan] = [await freePort(), await freePort(), await freePort()];
  const settings = `disable_update_check=true log_level="warn" ports{http=${http} server=${server} serf_lan=${lan} serf_wan=-1 dns=-1 grpc=-1}`;
  const agent = await lab.start(program, [
    'agent',
    '-dev',
    '-bind=127.0.0.1',
    '-client=127.0.0.1',
    '-hcl',
    settings,
  ]);
  const api = new Api(lab, `http://127.0.0.1:${http}`);
  await agent.whenReady(() => api.answers('/v1/health/state/any'));
  return {
    agent,
    api,
    version: (await api.get<{ Config: { Version: string } }>('/v1/agent/self')).Config.Version,
  };
}

export async function measureConsul(lab: Lab, report: Report, services: number): Promise<void> {
  const program = onPath('consul');
  if (!program) return report.leftOut('Consul');
  const [consul, redis] = [await startConsul(lab, program), await startRedis(lab)];
  const registry = await startService(lab, 'registry', redis, {
    env: { OFFLINE_AFTER: '1h', HEARTBEAT_RATE_LIMIT: '100000000' },
  });
  const theirBeat = (turn: number) =>
    consul.api.discard('PUT', `/v1/agent/check/pass/service:project-${turn % services}`);
  const ourBeat = (turn: number) =>
    registry.api.discard('POST', '/api/heartbeats', { body: heartbeatOf(turn % services, services) });
  for (let n = 0; n < services; n++) {
    await consul.api.discard('PUT', '/v1/agent/service/register', {
      body: { Name: `project-${n}`, Port: 8080, Check: { TTL: '1h', Status: 'passing' } },
    });
    await ourBeat(n);
  }
  const passing = async () =>
    (await consul.api.get<{ ServiceName: string }[]>('/v1/health/state/passing'))
      .flatMap(({ ServiceName }) => ServiceName || [])
      .sort();
  const online = async () =>
    (await registry.api.get<ProjectList>('/api/projects', { status: 'online', limit: 10_000 })).projects
      .map(({ projectName }) => projectName)
      .sort();
  await until(
    'registration',
    async () => (await passing()).length === services && (await online()).length === services,
  );
  deepStrictEqual(await online(), await passing());

  report.table(`Consul ${consul.version}, ${count(services)} services`, 'Consul');
  type Call = (turn: number) => Promise<void>;
  const compare = async (measure: string, wanted: number, theirCall: Call, ourCall: Call) => {
    for (const call of [theirCall, ourCall]) await throughput(call, { ...LOAD, seconds: 3 });
    const theirs = await throughput(theirCall, { ...LOAD, processes: [consul.agent] });
    const ours = await throughput(ourCall, { ...LOAD, processes: [registry, redis] });
    const shown = ({ perSecond, cpuMs }: typeof ours) => `${count(perSecond)}/s (CPU ${millis(cpuMs)} each)`;
    report.row({
      measure,
      theirs: shown(theirs),
      ours: shown(ours),
      target: atLeast(ours.perSecond / theirs.perSecond, wanted, times, 'its rate'),
    });
  };
  await compare(
    'Listing with status',
    5,
    () => consul.api.discard('GET', '/v1/health/state/any'),
    () => registry.api.discard('GET', '/api/projects'),
  );
  await compare('Heartbeats over HTTP, one a request', 1, theirBeat, ourBeat);
  report.row({
    measure: 'Resident memory, with Redis for ours',
    theirs: megabytes(residentBytes(consul.agent)),
    ours: megabytes(residentBytes(registry, redis)),
  });
}
