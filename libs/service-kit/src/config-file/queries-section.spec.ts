import { parseConfig } from './config.js';

const rulesIn = (rules) =>
  parseConfig(`projects: [{ name: a, logAlerts: [${rules}] }]`, 'c.yaml').config.projects[0].logAlerts;

it('fills in what a rule leaves out, and reads a quoted number', () => {
  expect(rulesIn("{ name: 500, query: '', above: '20' }")).toEqual([
    { name: '500', query: '', stat: 'count', window: 300_000, above: 20 },
  ]);
});

it.each([
  ['{ name: a }', 'logAlerts[0]: needs above, below or both'],
  ['{ name: a, above: 1, below: 2 }', 'would always fire'],
  ['{ name: a, above: many }', 'above: must be a number'],
  ['{ name: a, above: 1, window: 2d }', 'window: must be from 1s to 24h'],
  ['{ name: a, above: 1, stat: median(ms) }', 'stat: stat must be one of'],
  ["{ name: a, above: 1, query: 'status:>=high' }", 'query: query has a mistake at position'],
  ['{ name: a, above: 1 }, { name: a, below: 1 }', 'logAlerts[1].name: is the name of an earlier entry'],
])('refuses %s', (rules, fault) => {
  expect(() => rulesIn(rules)).toThrow(fault);
});

it.each(['timeout or refused', 'status:500,502', 'done !('])(
  'opens a file whose query %s was once text',
  (query) => {
    expect(rulesIn(`{ name: a, above: 1, query: '${query}' }`)).toMatchObject([{ query }]);
  },
);

it('sends a channel messages about commands only when it names them', () => {
  const [{ kinds }] = parseConfig('alerts: [{ name: a, url: http://a.test }]', 'c.yaml').config.alerts;
  expect(kinds.filter((kind) => /log-|error|approval|rollout/.test(kind))).toEqual([
    'log-firing',
    'log-resolved',
    'new-error',
  ]);
});

it.each([
  ['on', true],
  ['true', true],
  ['off', false],
])('reads alertOnNewError: %s like every other switch', (written, value) => {
  const { projects } = parseConfig(`projects: [{ name: a, alertOnNewError: ${written} }]`, 'c.yaml').config;
  expect(projects[0].alertOnNewError).toBe(value);
});
