import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/index.js';
import { outputOf } from './output-of.js';

/** Runs a file of promtool's tests. A failure's message holds what was expected and what was found. */
export function promtoolTest(file) {
  return outputOf('promtool', ['test', 'rules', file]);
}

/** Every pod's `/metrics`, as series with the labels that Prometheus would add. */
export async function scrape(pods) {
  const series = [];
  for (const [pod, api] of Object.entries(pods)) {
    for (const [, name, labels, value] of (await api.get('/metrics')).text.matchAll(
      /^(\w+)(?:\{(.*)\})? (\S+)$/gm,
    )) {
      const all = [`job="${pod}"`, `instance="${pod}:3000"`, labels].filter(Boolean).join(',');
      series.push({ name, series: `${name}{${all}}`, value: Number(value) });
    }
  }
  return series;
}

/** Has Prometheus's own engine run each query over the scraped series, and fails for one that finds nothing. */
export function expectData(queries, series) {
  const file = join(scratchFolder(), 'queries.yaml');
  const test = {
    interval: '1m',
    input_series: series
      .filter(({ value }) => Number.isFinite(value))
      .map(({ series, value }) => ({ series, values: `${value}+0x10` })),
    promql_expr_test: queries.map((query) => ({
      expr: `count(${query}) > bool 0`,
      eval_time: '10m',
      exp_samples: [{ labels: '{}', value: 1 }],
    })),
  };
  writeFileSync(file, JSON.stringify({ tests: [test] }));
  return promtoolTest(file);
}
