import { configFile, startRedis, startService, waitFor } from '../support/index.js';
import { button, expectAccessible, sees, visit } from './browser.js';

let service;
beforeAll(async () => {
  const config = configFile({ projects: [{ match: '*', maskText: ['phone-cn'] }] });
  service = await startService('all', { ...(await startRedis()).env, ...config.env, LOG_STORAGE: 'indexed' });
});

const post = (project, ...lines) =>
  service.post('/api/logs', lines.map((line) => JSON.stringify(line)).join('\n'), { query: { project } });
const messages = async (project) =>
  (await service.get('/api/logs', { project })).body.logs.map(({ message }) => message);

async function confirmPurge(page, project) {
  await button(page, 'Purge').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel("Type the project's name").fill('other');
  expect(await button(dialog, 'Purge').isDisabled()).toBe(true);
  await dialog.getByLabel("Type the project's name").fill(project);
  await page.keyboard.press('Enter');
  await page.getByRole('row', { name: new RegExp(`${project}.*Done`) }).waitFor();
}

it("offers to purge an erased user's lines, shows them first, and asks for the project's name", async () => {
  const did = (message, userId) => ({ message, userId, operation: 'pay' });
  for (const project of ['shop', 'mail'])
    await post(project, did('call 13812345678', 'u 1'), did('kept', 'u 10'));
  await waitFor(async () => (await service.get('/api/records', { userId: 'u 1' })).body.total === 2);
  const page = await visit(service.url, '/records?userId=u+1');
  await button(page, 'Erase').click();
  await page.getByLabel('Then purge the log lines too').check();
  await button(page.getByRole('dialog'), 'Erase').click();

  await button(page.getByRole('group', { name: 'Projects to purge' }), 'shop').click();
  await button(page, 'Count the lines').click();
  await sees(page, 'Found 1 line');
  await sees(page, 'call [masked]');
  await expectAccessible(page);
  await confirmPurge(page, 'shop');
  expect([await messages('shop'), await messages('mail')]).toEqual([['kept'], ['kept', 'call [masked]']]);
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
