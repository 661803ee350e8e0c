import { alertMessage } from './message.js';

const at = Date.UTC(2026, 2, 21, 9, 0);
const newError = (project) => ({ kind: 'new-error', project, total: 1, firstSeen: at, groups: [] });

it.each([
  { kind: 'offline', at, projects: ['shop', 'bank'] },
  { kind: 'new-error', at, projects: ['shop', 'bank'], count: 2, items: ['shop', 'bank'].map(newError) },
])('links $kind alerts that fire together to the timeline of all projects', (alert) => {
  expect(alertMessage('id', alert, 'en', 'https://console.test').link).toBe(
    'https://console.test/timeline?from=2026-03-21T08%3A30%3A00.000Z',
  );
});
