import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { ADMIN_TOKEN, onCleanUp, run, waitFor } from '../support/index.js';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

let browser;
const visits = [];

/** Opens a page in Chromium. After the test, it must have thrown nothing and loaded nothing from elsewhere. */
export async function visit(base, path, { token = ADMIN_TOKEN, otherOrigins = [], ...options } = {}) {
  if (!browser) {
    browser = await chromium.launch({ executablePath: (await run('which', ['chromium'])).stdout.trim() });
    onCleanUp(() => browser.close());
  }
  const context = await browser.newContext({
    viewport: { width: 1360, height: 800 },
    locale: 'en-US',
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(40_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    'request',
    (request) =>
      [base, ...otherOrigins].includes(new URL(request.url()).origin) || faults.push(request.url()),
  );
  visits.push({ context, faults });
  await page.goto(base + path + (token ? `#token=${token}` : ''));
  // The page stores a link's token only once it is accepted, so leaving earlier would lose it.
  if (token) await page.locator('.shell').waitFor();
  return page;
}

afterEach(async () => {
  const ended = visits.splice(0);
  await Promise.all(ended.map(({ context }) => context.close()));
  expect(ended.flatMap(({ faults }) => faults)).toEqual([]);
});

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
export const sees = (within, text) => within.getByText(text).first().waitFor();
export const stopsSeeing = (within, text) => within.getByText(text).first().waitFor({ state: 'hidden' });
export const paramsOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

/** Waits until `read` gives this value. A page draws, and changes its address, some time after a step has returned. */
export const becomes = (read, value) => waitFor(async () => expect(await read()).toEqual(value));
export const hasParams = (page, params) => becomes(() => paramsOf(page), params);

/** Chooses an offer of a combobox with one arrow key and Enter. */
export async function chooseByKey(page, key, name) {
  const option = page.getByRole('option', { name });
  await option.waitFor();
  // The arrow keys learn of an option in the frame after it is drawn.
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  await page.keyboard.press(key);
  await option.and(page.locator('[data-active-item]')).waitFor();
  await page.keyboard.press('Enter');
}

/** A check takes many frames, and one that sees the page change half-way judges parts of two states. */
export async function expectAccessible(page) {
  await page.evaluate(AXE);
  await becomes(async () => {
    const { violations } = await page.evaluate('axe.run()');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, []);
}
