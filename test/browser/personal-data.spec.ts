import { configFile, startRedis, startService, waitFor } from '../support/index.js';
import { button, expectAccessible, sees, stopsSeeing, visit } from './browser.js';

let service;
beforeAll(async () => {
  const config = configFile({
    projects: [
      { match: '*', maskText: ['phone-cn'] },
      { name: 'listed', logStorage: 'list' },
    ],
  });
  service = await startService('all', { ...(await startRedis()).env, ...config.env, LOG_STORAGE: 'indexed' });
});

const messages = async (project) =>
  (await service.get('/api/logs', { project })).body.logs.map(({ message }) => message);

/** Returns once the lines are stored, because the page counts them only once. */
async function post(project, ...lines) {
  await service.post('/api/logs', lines.map((line) => JSON.stringify(line)).join('\n'), {
    query: { project },
  });
  await waitFor(async () => expect(await messages(project)).toHaveLength(lines.length));
}

async function confirmPurge(page, project) {
  await button(page, 'Purge').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel("Type the project's name").fill('other');
  expect(await button(dialog, 'Purge').isDisabled()).toBe(true);
  await dialog.getByLabel("Type the project's name").fill(project);
  await page.keyboard.press('Enter');
  await page.getByRole('row', { name: new RegExp(`${project}.*Done`) }).waitFor();
}

it('erases a user in every project, also from an empty period and from another open tab', async () => {
  await post(
    'shop',
    { message: 'call 13812345678', userId: 'u 1', operation: 'pay' },
    { message: 'kept', userId: 'u 10' },
  );
  await post('mail', { message: 'sent', user_id: 'u 1' });
  const logs = await visit(service.url, '/logs?project=shop');
  await sees(logs, 'call [masked]');
  const page = await visit(service.url, '/records?userId=u+1&to=2020-01-01T00:00:00Z');
  await button(page, 'Erase').click();
  await sees(page, 'Found 2 lines');
  await page.getByRole('row', { name: 'mail user_id u 1 1' }).waitFor();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Erase').click();
  await sees(page, 'Done');
  await sees(page, 'Erased 2 lines and 1 record.');
  expect([await messages('shop'), await messages('mail')]).toEqual([['kept'], []]);
  await stopsSeeing(logs, 'call [masked]');
  await sees(logs, 'kept');
});

it('counts a purge by its values, and shows its query and range before it deletes', async () => {
  await post('crm', ...['li', 'lisa'].map((userId) => ({ message: 'seen', userId })));
  const page = await visit(service.url, '/admin/purge?project=crm&query=userId:li*');
  await button(page, 'Count the lines').click();
  await page.getByRole('row', { name: 'crm userId lisa 1' }).waitFor();
  await button(page, 'Purge').click();
  await sees(page.getByRole('dialog'), 'Query: userId:li*');
  await sees(page.getByRole('dialog'), 'Time range: Any time');

  await post('listed', { message: 'seen' });
  await page.goto(`${service.url}/admin/purge?project=listed&all=true`);
  await button(page, 'Count the lines').click();
  await confirmPurge(page, 'listed');
  expect(await messages('listed')).toEqual([]);
});

it('offers to purge a removed project, on a phone too, and drops a count when its input changes', async () => {
  await service.post('/api/heartbeats', { projectName: 'old', lastActiveAt: Date.now() });
  await post('old', { message: 'a' }, { message: 'b' });
  const page = await visit(service.url, '/timeline?project=old', { viewport: { width: 390, height: 800 } });
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Remove the project' }).click();
  await page.getByLabel('Then purge the log lines too').check();
  await button(page.getByRole('dialog'), 'Remove the project').click();

  await button(page, 'Count the lines').click();
  await sees(page, 'Found 2 lines');
  await page.getByLabel('Every line in this time range').uncheck();
  expect([await button(page, 'Purge').count(), await button(page, 'Count the lines').isDisabled()]).toEqual([
    0,
    true,
  ]);
  await page.getByLabel('Query').fill('(');
  await page.keyboard.press('Enter');
  await sees(page, 'query has a mistake');
  await page.getByLabel('Every line in this time range').check();
  await button(page, 'Count the lines').click();
  await confirmPurge(page, 'old');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(390);
  expect(await messages('old')).toEqual([]);
});

it('tries masks on a pasted line', async () => {
  const page = await visit(service.url, '/admin/parsing');
  await page.locator('textarea').first().fill('call 13812345678 pin=42 li@example.com');
  await page.locator('form .primary').click();
  await sees(page, 'call [masked] pin=42');
  await page.locator('summary.toggle').click();
  await page.getByLabel('maskFields', { exact: true }).fill('pin');
  await page.getByLabel('maskText', { exact: true }).fill('email');
  await page.getByLabel('logPatterns', { exact: true }).fill('^never');
  await page.locator('form .primary').click();
  await sees(page, 'call [masked] pin=[masked] [masked]');
  const notice = page.getByText('No pattern matches 1 event.');
  await waitFor(async () => (await notice.boundingBox()).y < page.viewportSize().height - 50);
});
