import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { parseConfig } from '../../libs/service-kit/src/config-file/config.js';
import { RELEASES } from '../support/release.js';

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

it('opens a config file with every field of the last release, and keeps each', () => {
  const source = readFileSync('test/stored-format/config-2.yaml', 'utf8');
  const fieldsOf = (value) =>
    Array.isArray(value) ? value.map((entry) => Object.keys(entry)) : [Object.keys(value)];
  const { config } = parseConfig(source, 'config-2.yaml');
  for (const [section, written] of Object.entries(parse(source)))
    expect(fieldsOf(config[section])).toEqual(
      fieldsOf(written).map((names) => expect.arrayContaining(names)),
    );
});

it.each(Object.entries(RELEASES))(
  "opens every config file in the manual of format %s's release",
  (_, commit) => {
    const pages = git('ls-tree', '--name-only', commit, 'docs/').match(/.*\.md$/gm);
    const examples = pages.flatMap((page) =>
      Array.from(
        git('show', `${commit}:${page}`).matchAll(
          /```yaml\n((?:projects|alerts|tokens|oidc|searches):[^`]*)```/g,
        ),
        ([, source]) => [page, source.replace('sha256:…', `sha256:${'0'.repeat(64)}`)],
      ),
    );
    expect(examples.length).toBeGreaterThan(5);
    for (const [page, source] of examples) expect(() => parseConfig(source, page)).not.toThrow();
  },
);
