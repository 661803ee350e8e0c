// A console with the project `shop` and its target, started for each file that imports this one.
import {
  configFile,
  register,
  startRedis,
  startService,
  startTarget,
  tokenEntry,
} from '../../support/index.js';
import { button, visit } from '../browser.js';

export const reloaded = (response) => response.end('{"reloaded":true}');

export let redis, service, target;
beforeAll(async () => {
  redis = await startRedis();
  const refund = {
    apiName: '/api/refund',
    description: 'Pay an order back',
    args: ['order', { name: 'way', choices: ['card', 'cash'] }],
    approval: true,
  };
  const wipe = { apiName: '/api/wipe', description: 'Empty the cache', role: 'admin', approval: true };
  const logLevel = {
    apiName: '/log-level',
    description: 'Change a log level',
    args: ['logger'],
    approval: true,
    http: {
      method: 'PUT',
      path: '/loggers/{{logger}}',
      headers: { 'x-key': { env: 'SHOP_KEY' } },
      body: { level: 'DEBUG' },
    },
  };
  const config = configFile({
    tokens: [tokenEntry('second', 'operator'), tokenEntry('watcher', 'viewer')],
    projects: [
      { name: 'shop', commands: [refund, wipe] },
      { name: 'spring', allowedHosts: '127.0.0.1', commands: [logLevel] },
    ],
  });
  service = await startService('all', {
    ...redis.env,
    ...config.env,
    OFFLINE_AFTER: '1h',
    COMMAND_RATE_LIMIT: '1000',
    // Some tests hold a target's answer back while they use the page.
    COMMAND_TIMEOUT: '1m',
    SHOP_KEY: 'the-secret-key',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  });
  target = await startTarget();
  await register(redis, service, 'shop', [target.url]);
});
beforeEach(() => Object.assign(target, { received: [], respond: reloaded }));

export const send = async (apiName, fields) =>
  (await service.post('/api/commands', { projectName: 'shop', apiName, ...fields })).body.commandId;
export const pods = (count) =>
  Array.from({ length: count }, (_, n) => ({ instanceId: `pod-${n}`, apiBaseUrl: `${target.url}/${n}` }));

export const stop = (projectName, pod) =>
  service.post('/api/heartbeats', { projectName, ...pod, lastActiveAt: Date.now(), stopping: true });

/** Opens the form from the Commands page, and types a command that is not in the catalog. */
export async function compose(project, apiName) {
  const page = await visit(service.url, `/commands?project=${project}`);
  await button(page, 'Send a command').click();
  if (project === 'shop')
    await page.getByRole('combobox', { name: 'Command', exact: true }).selectOption('Another command…');
  await page.getByLabel('Path').fill(apiName);
  return page;
}

/** Presses a button of the open command, gives a reason, and confirms. */
export async function decide(page, action, reason) {
  await button(page, action).click();
  const dialog = page.getByRole('dialog', { name: action });
  await dialog.getByLabel('Reason').fill(reason);
  await button(dialog, action).click();
  await dialog.waitFor({ state: 'hidden' });
}
