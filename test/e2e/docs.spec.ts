import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseConfig } from '@bls/service-kit';
import { parse } from 'yaml';
import { startRedis, startService } from '../support/index.js';

const PAGES = [
  'README.md',
  'README.zh-CN.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const textOf = (page) => readFileSync(page, 'utf8');
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

it('links only to files and headings that exist', () => {
  const broken = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

it('shows only config files that are accepted', () => {
  const examples = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/```yaml\n((?:projects|alerts|tokens|oidc):[^`]*)```/g)].map(([, yaml]) => [
      page,
      yaml,
    ]),
  );
  expect(examples.length).toBeGreaterThan(8);
  for (const [page, yaml] of examples)
    parseConfig(yaml.replace('sha256:…', `sha256:${'0'.repeat(64)}`), page);
});

it('shows shipper configs that keep their place over a restart, and never give a batch up', () => {
  const [fluentBit, , vector, collector] = [
    ...textOf('docs/shippers.md').matchAll(/```yaml\n([^`]*)```/g),
  ].map(([, yaml]) => parse(yaml));
  expect(fluentBit.pipeline).toMatchObject({
    inputs: [{ db: expect.any(String) }],
    filters: [{ buffer_size: 0 }],
    outputs: [{ retry_limit: 'no_limits' }],
  });
  // From 0.57, Vector fills in no environment variable.
  expect(JSON.stringify(vector)).not.toContain('${');
  expect(vector.sinks.console.buffer.type).toBe('disk');
  expect(collector.exporters.otlp_http.retry_on_failure.max_elapsed_time).toBe(0);
});

it('lists every setting and every metric', async () => {
  const service = await startService('all', (await startRedis()).env);
  const settings = (await service.get('/api/settings')).body.settings.map(({ name }) => name);
  const metrics = [...(await service.get('/metrics')).text.matchAll(/^# TYPE (bls_\w+)/gm)].map(
    ([, name]) => name,
  );
  const missing = (names, page) => names.filter((name) => !textOf(page).includes(`\`${name}\``));
  expect([missing(settings, 'docs/settings.md'), missing(metrics, 'docs/monitoring.md')]).toEqual([[], []]);
});
