import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { promtoolTest } from './prometheus.js';

const CASES = 'test/deploy/alerts.test.yaml';

it('fires each alert when it should, and stays quiet when it should', async () => {
  expect(await promtoolTest(CASES)).toContain('SUCCESS');
});

it('has a firing case and a line in the docs for every alert', () => {
  const { groups } = parse(readFileSync('deploy/chart/monitoring/alerts.yaml', 'utf8'));
  const alerts = new Set(groups.flatMap(({ rules }) => rules.map(({ alert }) => alert)));
  const fired = parse(readFileSync(CASES, 'utf8'))
    .tests.flatMap(({ alert_rule_test }) => alert_rule_test)
    .filter(({ exp_alerts }) => exp_alerts?.length > 0);
  expect(new Set(fired.map(({ alertname }) => alertname))).toEqual(alerts);
  expect(new Set(readFileSync('docs/monitoring.md', 'utf8').match(/\bBls[A-Z]\w+/g))).toEqual(alerts);
});
