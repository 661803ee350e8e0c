import { configFile, startRedis, startService, startTarget, waitFor } from '../support/index.js';
import { becomes, button, expectAccessible, hasParams, paramsOf, sees, visit } from './browser.js';

const [SECOND, MINUTE] = [1000, 60_000];
const RULES = [
  { name: 'failures', query: 'level:error', window: '2s', above: 1 },
  { name: 'any failure', query: 'level:error', window: '1h', above: 0 },
  { name: 'slow', stat: 'p95(ms)', above: 1 },
];

let redis, service;
beforeAll(async () => {
  redis = await startRedis();
  service = await startService('all', {
    ...redis.env,
    ...configFile({ projects: [{ name: 'shipped', logAlerts: RULES }] }).env,
    LOG_ALERT_EVERY: '500ms',
    LOG_STORAGE: 'indexed',
    OFFLINE_AFTER: '1h',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
    SHUTDOWN_DELAY: '0',
  });
});

const projectNamed = async (name) => (await service.get('/api/projects', { name })).body.projects[0];
async function beat(projectName, fields = {}, status = 'online') {
  await service.post('/api/heartbeats', { projectName, ...fields });
  await waitFor(async () => (await projectNamed(projectName))?.status === status);
}
const timelineOf = (project, from, to) =>
  `/timeline?project=${project}&from=${new Date(from).toISOString()}&to=${new Date(to).toISOString()}`;

it("silences, unsilences and removes a project from its page's menu", async () => {
  await beat('menu');
  const page = await visit(service.url, '/timeline?project=menu&from=15m');
  const choose = async (name) => {
    await button(page, 'More actions').click();
    await page.getByRole('menuitem', { name }).click();
    return page.getByRole('dialog');
  };

  const dialog = await choose('Silence alerts');
  await dialog.getByLabel('Reason').fill('planned work');
  await expectAccessible(page);
  await button(dialog, 'Silence alerts').click();
  await sees(page.locator('.project-header'), 'Alerts silenced');
  expect((await projectNamed('menu')).silence.reason).toBe('planned work');

  await button(await choose('Turn alerts back on'), 'Turn alerts back on').click();
  await page.locator('.project-header').getByText('Alerts silenced').waitFor({ state: 'hidden' });
  await choose('Run diagnostics');
  await page.waitForURL(/\/admin\/health\?project=menu/);
  await page.goBack();

  await button(page, /Time range/).click();
  await button(page, 'Last 1 h').click();
  await hasParams(page, { project: 'menu', from: '1h' });

  await button(await choose('Remove the project'), 'Remove the project').click();
  await page.waitForURL(`${service.url}/`);
  await waitFor(async () => (await projectNamed('menu')) === undefined);
});

it('reads a long timeline again as soon as its project goes down', async () => {
  await beat('dropped');
  const page = await visit(service.url, '/timeline?project=dropped&from=24h');
  await sees(page, 'First seen');
  // A range this long is polled only once a minute.
  await beat('dropped', { stopping: true }, 'offline');
  await sees(page, 'Went offline');
});

it('keeps an incident and its true start when zoomed inside it, and never calls errors nothing', async () => {
  const start = Math.floor(Date.now() / MINUTE) * MINUTE - 60 * MINUTE;
  const began = start + 50 * MINUTE;
  const lines = (level) =>
    Array.from({ length: 55 * 60 }, (_, second) => {
      const timestamp = start + second * SECOND;
      return JSON.stringify({ timestamp, level: level(timestamp), message: 'request' });
    });
  await redis.client.rpush(
    'surging_项目控制台',
    lines((at) => (at >= began ? 'error' : 'info')),
  );
  await redis.client.rpush(
    'failing_项目控制台',
    lines(() => 'error'),
  );
  await waitFor(async () => {
    const { body } = await service.get('/api/logs/stats', { project: ['surging', 'failing'] });
    return body.totals.lines === 2 * 55 * 60;
  });
  const inside = [began + MINUTE, began + 2 * MINUTE - 1];

  const page = await visit(service.url, timelineOf('surging', ...inside));
  const step = page
    .getByRole('list', { name: 'Latest incident' })
    .getByRole('link', { name: /Errors began/ });
  await waitFor(async () =>
    expect(Date.parse(await step.locator('time').getAttribute('datetime'))).toBe(began),
  );
  await sees(page, 'began before this range');

  const startOfView = () => Date.parse(paramsOf(page).from);
  await button(page, 'Zoom out').click();
  await becomes(startOfView, began);
  await button(page, 'Zoom to it').click();
  await waitFor(() => startOfView() < began);
  const { from } = paramsOf(page);
  await page.locator('.project-header').getByRole('link', { name: 'Logs' }).click();
  await page.locator('.log-line').first().waitFor();
  expect(paramsOf(page)).toMatchObject({ project: 'surging', from });

  await page.goto(service.url + timelineOf('failing', ...inside));
  await sees(page, '60 errors among 60 lines');
  expect(await page.getByText(/Nothing went wrong|Errors began/).count()).toBe(0);
});

it('opens the errors of a surge whose producer has a wrong clock', async () => {
  const push = (level, count) => {
    const line = JSON.stringify({ timestamp: Date.now() + 480 * MINUTE, level, message: `skewed ${level}` });
    return redis.client.rpush('skewed_项目控制台', Array(count).fill(line));
  };
  const began = Date.now();
  // A surge needs some calm buckets before it, and a bucket here is five seconds long.
  await waitFor(async () => (await push('info', 1)) && Date.now() - began > 12 * SECOND, {
    every: 500,
    timeout: 30_000,
  });
  await push('error', 40);
  const page = await visit(service.url, '/timeline?project=skewed&from=5m');
  await page.getByRole('link', { name: /40 errors in.*skewed error/ }).click();
  await sees(page.getByRole('group', { name: 'Log lines' }), 'skewed error');
  await button(page, 'By arrival').click();
  await page.getByRole('link', { name: /any time/i }).waitFor();
});

it('keeps a command that was created before the view, and marks only the instance that received it', async () => {
  const [target, stopped] = [await startTarget(), await startTarget()];
  await beat('sent', { instanceId: 'up', apiBaseUrl: target.url });
  await beat('sent', { instanceId: 'refusing', apiBaseUrl: stopped.url });
  await waitFor(async () => (await projectNamed('sent')).instances.length === 2);
  stopped.stop();
  const { body } = await service.post('/api/commands', {
    projectName: 'sent',
    apiName: '/reload',
    target: 'all',
  });
  const { sentAt } = body.results.find(({ httpStatus }) => httpStatus === 200);

  const page = await visit(service.url, timelineOf('sent', sentAt, sentAt + MINUTE));
  await page.locator('.flag', { hasText: '/reload' }).waitFor();
  await page.goto(`${service.url}/timeline?project=sent&from=5m`);
  await page.locator('.lane .delivery').first().waitFor();
  expect(await page.locator('.lane:has(.delivery)').allTextContents()).toEqual(['up']);
  await page.locator('.flag', { hasText: '/reload' }).click();
  await page.getByRole('dialog', { name: '/reload' }).waitFor();
});

it('shows a deploy on the timeline, and marks it and the command on the log histogram', async () => {
  const { url } = await startTarget();
  await beat('deployed', { apiBaseUrl: url, version: '1.0' });
  await service.post('/api/commands', { projectName: 'deployed', apiName: '/warm-up' });
  const page = await visit(service.url, '/logs?project=deployed&from=5m');
  await page
    .locator('.log-volume')
    .getByRole('link', { name: /warm-up/ })
    .press('Enter');
  await page.getByRole('dialog', { name: '/warm-up' }).waitFor();
  await page.keyboard.press('Escape');

  await beat('deployed', { apiBaseUrl: url, version: '2.0' });
  await page
    .locator('.log-volume')
    .getByRole('img', { name: /Version 2.0/ })
    .waitFor();
  await expectAccessible(page);
  await redis.client.rpush(
    'deployed_项目控制台',
    JSON.stringify({ level: 'error', message: 'no such column' }),
  );
  await page.goto(`${service.url}/timeline?project=deployed&from=5m`);
  await sees(page, 'was 1.0');
  await page.getByRole('link', { name: /New error.*after Version 2.0.*no such column/ }).click();
  await page.waitForURL(/\/errors\?.*errorGroup=/);
});

it('lists and tries the rules of a project with no heartbeat, and silences it', async () => {
  await redis.client.rpush(
    'shipped_项目控制台',
    Array(3).fill(JSON.stringify({ level: 'error', message: 'failed' })),
  );
  const page = await visit(service.url, '/admin/alerts');
  const row = (name) => page.getByRole('row', { name });
  await sees(row(/any failure/), 'Firing');
  await sees(row(/slow/), 'No line of the window has a number');
  await sees(row(/slow/), 'No line of this project has had ms.');
  await sees(row(/failures/), 'OK');
  // The page tries the rule once, so the window with the errors must have ended.
  const trial = () => service.get('/api/alerts/rules/trial', { project: 'shipped', name: 'failures' });
  await waitFor(async () => (await trial()).body.firings.length > 0);
  await button(row(/failures/), 'Try on the past day').click();
  await sees(row(/failures/), 'It would have fired 1 time.');
  await expectAccessible(page);
  await row(/failures/)
    .getByRole('link')
    .click();
  await page.waitForURL(/\/logs\?project=shipped&query=level/);

  const notFound = [];
  page.on('response', (response) => response.status() === 404 && notFound.push(response.url()));
  await page.goto(`${service.url}/timeline?project=shipped&from=5m`);
  await sees(page, 'Alert: any failure');
  await sees(page, 'shipped has sent no heartbeat');
  expect([await button(page, 'Send a command').count(), notFound]).toEqual([0, []]);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Remove the project' }).waitFor();
  await page.getByRole('menuitem', { name: 'Silence alerts' }).click();
  await button(page.getByRole('dialog'), 'Silence alerts').click();
  await sees(page.locator('.project-header'), 'Alerts silenced');
});

it('does not show a restart of the console as an incident', async () => {
  await beat('restarted');
  await beat('restarted', { stopping: true }, 'offline');
  await service.stop();
  // The registry records a pause in its reading only when it lasts over two seconds.
  const stoppedAt = Date.now();
  await waitFor(() => Date.now() - stoppedAt > 2 * SECOND);
  service = await service.startAgain();
  await beat('restarted');

  const page = await visit(service.url, '/timeline?project=restarted&from=5m');
  await sees(page, 'Not counted as an incident');
  await sees(page, 'The status is unknown for');
  expect(await page.getByRole('list', { name: 'Latest incident' }).count()).toBe(0);
});
