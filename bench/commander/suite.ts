import { strictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import type { Command, ProjectList } from '@bls/protocol';
import {
  Api,
  atMost,
  count,
  defineSuite,
  freePort,
  millis,
  sideBySide,
  startRedis,
  startService,
  under,
  until,
  wallAndCpu,
} from '../harness/index.js';

const TARGETS = fileURLToPath(new URL('./targets.process.js', import.meta.url));

export const suite = defineSuite({
  about: 'a command against a direct call of its target; a command to many instances',
  sizes: { instances: { full: 200, about: 'instances that each take 100 ms' } },
  async run({ lab, report, sizes: { instances } }) {
    const [redis, port] = [await startRedis(lab), await freePort()];
    const targets = await lab.start(process.execPath, [TARGETS, String(port)]);
    await targets.whenReady(() => targets.output().includes('Listening'));
    const registry = await startService(lab, 'registry', redis, { env: { OFFLINE_AFTER: '1h' } });
    const env = {
      REGISTRY_URL: registry.api.url,
      COMMAND_ALLOWED_HOSTS: '127.0.0.1',
      COMMAND_RATE_LIMIT: '1000000',
    };
    const commander = await startService(lab, 'commander', redis, { env });

    const direct = new Api(lab, `http://127.0.0.1:${port}`);
    await registry.api.post('/api/heartbeats', [
      { projectName: 'one', apiBaseUrl: direct.url },
      ...Array.from({ length: instances }, (_, n) => ({
        projectName: 'many',
        apiBaseUrl: `${direct.url}/slow/${n}`,
      })),
    ]);
    await until(
      'the projects',
      async () => (await registry.api.get<ProjectList>('/api/projects')).total === 2,
    );
    const sending = (projectName: string, target: string, reached: number) => ({
      processes: [commander, registry, redis],
      async run() {
        const { status, reach } = await commander.api.post<Command>('/api/commands', {
          projectName,
          target,
          apiName: '/api/reload',
        });
        strictEqual(`${status} ${reach.reached}`, `succeeded ${reached}`);
      },
    });

    report.table('Commander', 'A direct call');
    const called = { run: () => direct.discard('POST', '/api/reload', { body: { apiName: '/api/reload' } }) };
    const one = await sideBySide({ called, sent: sending('one', 'one', 1) }, { rounds: 1000, warmUp: 500 });
    report.row({
      measure: 'One command, with its audit entry',
      theirs: millis(one.called.wallMs),
      ours: wallAndCpu(one.sent),
      target: atMost(one.sent.wallMs - one.called.wallMs, 5, millis, 'added'),
    });
    const { many } = await sideBySide({ many: sending('many', 'all', instances) }, { rounds: 10 });
    report.row({
      measure: `To ${count(instances)} instances that each take 100 ms`,
      ours: wallAndCpu(many),
      target: under(many.wallMs, 1000, millis),
    });
    report.row(await redis.longestCommand());
  },
});
