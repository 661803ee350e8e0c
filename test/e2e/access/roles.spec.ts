import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROUTE_ACCESS } from '@bls/service-kit';
import { RequestMethod } from '@nestjs/common';
import { configFile, SERVICE_TOKEN, startRedis, startService, tokenEntry } from '../../support/index.js';

const ROLES = ['viewer', 'support', 'operator', 'admin', 'producer'];

/** Every route, under those who may call it. */
const ROUTES = {
  'nobody viewer support operator admin producer service': `GET /health, GET /health/live, GET /health/ready,
    GET /api/docs, GET /api/docs/:file, GET /, GET /timeline, GET /logs, GET /errors, GET /commands, GET /records, GET /admin,
    GET /admin/:tab, GET /assets/:file, GET /*`,
  'viewer support operator admin producer service': 'GET /api/me',
  'viewer operator admin service': `GET /api/projects, GET /api/projects/events, GET /api/projects/history,
    GET /api/projects/removed, GET /api/projects/uptime, GET /api/logs, GET /api/logs/context, GET /api/logs/counts,
    GET /api/logs/export, GET /api/logs/aggregate, GET /api/logs/fields, GET /api/logs/searches, GET /api/logs/history,
    GET /api/logs/differences, GET /api/logs/errors, GET /api/logs/errors/new, GET /api/logs/errors/removals, GET /metrics,
    GET /api/logs/histogram, GET /api/logs/line, GET /api/logs/projects, GET /api/logs/sparklines, GET /api/logs/stats,
    GET /api/logs/tail, POST /api/records/try, GET /api/timeline, GET /api/logs/measure, GET /api/logs/measure/past,
    GET /loki/api/v1/query_range, GET /loki/api/v1/query, GET /loki/api/v1/labels, GET /loki/api/v1/label/:name/values,
    GET /loki/api/v1/series, GET /loki/api/v1/index/stats, GET /loki/api/v1/index/volume, GET /loki/api/v1/tail,
    GET /api/commands, GET /api/commands/catalog, GET /api/commands/export,
    GET /api/commands/:commandId, GET /api/commands/:commandId/events`,
  'support operator admin': 'GET /api/records, GET /api/records/line, GET /api/records/stats',
  'operator admin service': `GET /api/doctor, GET /api/logs/doctor, GET /api/commands/doctor, GET /api/services,
    GET /api/heartbeats/rejected`,
  'operator admin': `POST /api/projects/silence, DELETE /api/projects/silence, POST /api/commands,
    POST /api/commands/:commandId/approve, POST /api/commands/:commandId/cancel, POST /api/commands/:commandId/resume,
    POST /api/commands/:commandId/retry, POST /api/commands/:commandId/reject`,
  'admin producer':
    'POST /api/heartbeats, POST /api/deploys, POST /api/logs, POST /api/records, POST /v1/logs, POST /loki/api/v1/push',
  admin: `DELETE /api/projects, DELETE /api/records, DELETE /api/logs/history, GET /api/alerts, GET /api/alerts/rules, GET /api/alerts/rules/trial, POST /api/alerts/test, POST /api/projects/migrate,
    POST /api/commands/cleanup, GET /api/settings, GET /api/logs/settings, GET /api/commands/settings,
    POST /api/logs/purge, POST /api/logs/erase, GET /api/logs/purges, GET /api/logs/purges/:purgeId, POST /api/logs/try`,
};
const table = Object.entries(ROUTES).flatMap(([callers, routes]) =>
  routes.split(/,\s+/).map((route) => [route, callers]),
);

async function declaredRoutes() {
  const files = ['apps/registry', 'apps/logs', 'apps/commander', 'libs/service-kit'].flatMap((folder) =>
    readdirSync(`${folder}/src`, { recursive: true })
      .filter((file) => file.endsWith('.controller.ts'))
      .map((file) => resolve(folder, 'src', file)),
  );
  const controllers = (await Promise.all(files.map((file) => import(file)))).flatMap(Object.values);
  return controllers.flatMap((controller) =>
    Object.getOwnPropertyNames(controller.prototype)
      .map((name) => controller.prototype[name])
      .filter((handler) => Reflect.hasMetadata('method', handler))
      .flatMap((handler) =>
        [Reflect.getMetadata('path', handler)].flat().map((path) => ({
          route: `${RequestMethod[Reflect.getMetadata('method', handler)]} ${resolve('/', Reflect.getMetadata('path', controller), `./${path}`)}`,
          access: Reflect.getMetadata(ROUTE_ACCESS, handler),
        })),
      ),
  );
}

let service;
beforeAll(async () => {
  const config = configFile({ tokens: ROLES.map((role) => tokenEntry(`a-${role}`, role)) });
  service = await startService('all', { ...(await startRedis()).env, ...config.env });
});

it('has no route that does not say who may call it, or that is missing from this table', async () => {
  const declared = await declaredRoutes();
  expect(declared.filter(({ access }) => access === undefined)).toEqual([]);
  expect(declared.map(({ route }) => route).sort()).toEqual(table.map(([route]) => route).sort());
});

it.each(table)('%s admits: %s', async (route, callers) => {
  const [method, path] = route.split(' ');
  const tokens = {
    nobody: null,
    ...Object.fromEntries(ROLES.map((role) => [role, `a-${role}`])),
    service: SERVICE_TOKEN,
  };
  const admitted = [];
  for (const [caller, token] of Object.entries(tokens)) {
    // An unknown parameter ends an admitted request at once, also one for a stream.
    const { status } = await service.request(method, path.replace(/:\w+/, 'x'), {
      token,
      query: { unknown: 1 },
    });
    expect(status).toBeLessThan(500);
    if (status !== 401 && status !== 403) admitted.push(caller);
  }
  expect(admitted.join(' ')).toBe(callers);
});
