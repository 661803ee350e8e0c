import { fromPod, JAVA_TRACE } from '../../testing/logs/container-lines.fixture.js';
import { PLAIN_LINES } from '../line/line-settings.js';
import { LineRouter } from './line-router.js';
import { LineTrial } from './line-trial.js';
import { DEFAULT_ROUTING } from './routing.js';

const policies = (project) => ({
  ...PLAIN_LINES,
  encoding: 'gbk',
  zone: project === 'orders' ? '+08:00' : 'UTC',
});
const trial = new LineTrial(new LineRouter(DEFAULT_ROUTING), policies);

it('shows the project and the event that pasted lines become, by the settings of that project', () => {
  const text = JAVA_TRACE.map((line) => fromPod('p', line, { labels: { app: 'orders' } })).join('\r\n');
  expect(trial.read({ text }).lines).toMatchObject([
    {
      project: 'orders',
      level: 'error',
      timestamp: '2026-03-21T00:15:30.123Z',
      entries: 4,
      metadata: { pod: 'p' },
    },
  ]);
});

it('tries a pattern, and says that a line has no time', () => {
  const request = {
    text: '严重|房间超售',
    project: 'a',
    logPatterns: [String.raw`^(?P<kind>.*)\|(?P<message>.*)`],
  };
  expect(trial.read(request).lines).toMatchObject([
    { timestamp: null, message: '房间超售', metadata: { kind: '严重' } },
  ]);
});
