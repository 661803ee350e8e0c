// Runs a real Fluent Bit with the configs of the manual. Only paths and addresses are changed.
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { JAVA_TRACE } from '../../../libs/domain/src/testing/logs/container-lines.fixture.js';
import {
  ADMIN_TOKEN,
  onCleanUp,
  scratchFolder,
  startProcess,
  startRedis,
  startService,
  startTarget,
  waitFor,
} from '../../support/index.js';

const FLUENT_BIT = process.env.TEST_FLUENT_BIT;
const manual = readFileSync('docs/shippers.md', 'utf8').split('## Fluent Bit')[1];
const [config, otherOutputs] = Array.from(manual.matchAll(/```yaml\n(.*?)```/gs), ([, text]) => text);
const { name, uri, format, ...sharedKeys } = parse(config).pipeline.outputs[0];
const OUTPUTS = [{ name, uri, format }, ...parse(otherOutputs)];

(FLUENT_BIT ? describe : describe.skip)(
  'Fluent Bit (not run unless TEST_FLUENT_BIT names its binary)',
  () => {
    let logs, kubernetes;
    beforeAll(async () => {
      logs = await startService('logs', { ...(await startRedis()).env, LOG_STORAGE: 'indexed' });
      kubernetes = await startTarget((response, { path }) => {
        const name = path.split('/').at(-1);
        const metadata = { name, namespace: 'shop', labels: { app: name.replace(/-1$/, '') } };
        const body = JSON.stringify({
          metadata,
          spec: { nodeName: 'n1' },
          status: { note: 'x'.repeat(40_000) },
        });
        response.writeHead(200, { 'content-length': body.length }).end(body);
      });
    });

    it.each(OUTPUTS)(
      'delivers each event once through its $name output, over a lost reply and a restart',
      async (output) => {
        const [folder, project] = [scratchFolder(), `pay-${output.name}`];
        // The first body is stored, but its answer is lost.
        let bodies = 0;
        const gateway = createServer(async (request, response) => {
          const status = bodies++ === 0 ? 503 : undefined;
          const headers = ['authorization', 'content-type', 'content-encoding'].map((name) => [
            name,
            request.headers[name],
          ]);
          const body = Buffer.concat(await request.toArray());
          const answer = await fetch(logs.url + request.url, { method: 'POST', headers, body });
          response.writeHead(status ?? answer.status, { 'content-length': 0 }).end();
        });
        await once(gateway.listen(0, '127.0.0.1'), 'listening');
        onCleanUp(() => gateway.close().closeAllConnections());
        const settings = parse(
          config.replaceAll('/var/lib/fluent-bit', folder).replace('/var/log/containers', folder),
        );
        Object.assign(settings.service, { flush: 0.2, grace: 1, 'scheduler.base': 1, 'scheduler.cap': 2 });
        writeFileSync(join(folder, 'account'), 'shop');
        Object.assign(settings.pipeline.filters[0], {
          kube_url: kubernetes.url,
          kube_tag_prefix: `kube${folder.replaceAll('/', '.')}.`,
          kube_token_file: join(folder, 'account'),
          kube_namespace_file: join(folder, 'account'),
        });
        settings.pipeline.outputs = [
          { ...output, ...sharedKeys, host: '127.0.0.1', port: gateway.address().port, tls: 'off' },
        ];
        writeFileSync(join(folder, 'config.yaml'), stringify(settings));
        const start = () =>
          startProcess(FLUENT_BIT, ['-c', join(folder, 'config.yaml')], { env: { BLS_TOKEN: ADMIN_TOKEN } });

        const print = (text, tag = 'F') =>
          appendFileSync(
            join(folder, `${project}-1_shop_app-${'a'.repeat(64)}.log`),
            `2026-03-21T08:15:32.456789123Z stdout ${tag} ${text}\n`,
          );
        const stored = async () =>
          (await logs.get('/api/logs', { project, limit: 1000 })).body.logs.reverse();
        const long = 'x'.repeat(16 * 1024);
        for (const text of ['{"level":"warn","msg":"库存不足","sku":7}', ...JAVA_TRACE]) print(text);
        print(long, 'P');
        print('end');
        print('ERROR after a long line');

        const shipper = start();
        await waitFor(async () => bodies >= 2 && (await stored()).length >= 4);
        await shipper.stop();
        const whileStopped = Array.from({ length: 100 }, (_, n) => `INFO while stopped ${n}`);
        for (const text of whileStopped) print(text);
        const restarted = start();

        const metadata = { namespace: 'shop', pod: `${project}-1`, container: 'app' };
        await waitFor(async () =>
          expect(await stored()).toMatchObject([
            {
              timestamp: '2026-03-21T08:15:32.456Z',
              level: 'warn',
              message: '库存不足',
              metadata: { ...metadata, sku: 7 },
            },
            { level: 'error', message: JAVA_TRACE.join('\n'), metadata },
            { level: 'info', message: `${long}end` },
            { level: 'error', message: 'ERROR after a long line' },
            ...whileStopped.map((message) => ({ message })),
          ]),
        );
        await restarted.stop();
      },
    );
  },
);
