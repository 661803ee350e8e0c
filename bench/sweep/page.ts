import { chromium } from 'playwright-core';
import { onPath, type BenchService, type Lab } from '../harness/index.js';

/** Each step prepares the page, and gives the work to time. Null when Chromium is not on PATH. */
export async function pageSteps(lab: Lab, { api, token }: BenchService, from: number) {
  const executablePath = onPath('chromium');
  if (!executablePath) return null;
  const browser = await chromium.launch({ executablePath });
  lab.onClose(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, locale: 'en-US' });
  page.setDefaultTimeout(300_000);
  await page.goto(`${api.url}/#token=${token}`);
  await page.locator('.shell').waitFor();
  const shows = async (selector: string) => {
    // Playwright's own waiting looks too seldom to time a page.
    await page.evaluate(`new Promise((done) => {
      const look = () => (document.querySelector('${selector}') ? done() : requestAnimationFrame(look));
      look();
    })`);
    return true;
  };
  const open = (turn: number) =>
    page.goto(`${api.url}/logs?from=${new Date(from - turn).toISOString()}`, { waitUntil: 'commit' });
  return {
    'Page: from opening Logs to its first rows': async (turn: number) => {
      await page.goto('about:blank');
      return () => open(turn).then(() => shows('.log-line'));
    },
    'Page: from a click on a field to its table': async (turn: number) => {
      await open(turn);
      const group = page.getByRole('link', { name: 'Group by step' });
      await group.waitFor({ state: 'attached' });
      return () => group.dispatchEvent('click').then(() => shows('.group-table tbody tr'));
    },
  };
}
