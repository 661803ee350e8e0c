import { FakeClock } from '../testing/fake-clock.js';
import { CONFIG_STABLE_AFTER, StableConfig } from './index.js';

const token = (hash, role, projects = ['*']) => ({ hash, role: [role], projects });
const [ana, app] = [token('ana', 'viewer', ['orders']), token('app', 'producer')];
const first = { tokens: [ana, app], projects: [{ name: 'orders', logMaxLines: 50_000 }], laterField: 'on' };

/** An invalid file is one with a mark after its JSON. A second mark hides its access rules too. */
const readInvalid = (text) => ({
  text,
  access: /}!$/.test(text) ? JSON.parse(text.slice(0, -1)) : undefined,
});
const invalid = (content, marks = '!!') => JSON.stringify(content) + marks;

function running() {
  const clock = new FakeClock();
  const config = new StableConfig(JSON.stringify(first), JSON.parse, readInvalid, clock);
  /** The file holds this for so long. */
  const hold = (content, length = 0) => {
    const source = typeof content === 'string' ? content : JSON.stringify(content);
    config.observe(source);
    clock.advance(length);
    config.observe(source);
  };
  return { config, hold };
}

it.each([
  ['drops a retention limit', { ...first, projects: [] }],
  ['widens a token', { ...first, tokens: [token('ana', 'viewer'), app] }],
  ['adds a token', { ...first, tokens: [ana, app, token('bo', 'viewer')] }],
  ["removes a producer's token", { ...first, tokens: [ana] }],
  ['changes a field that has no rule', { ...first, laterField: 'off' }],
])('applies a version that %s only after ten seconds', (_change, next) => {
  const { config, hold } = running();
  hold(next, CONFIG_STABLE_AFTER - 1);
  expect([config.state, config.current]).toEqual(['waiting', first]);
  hold(next, 1);
  expect([config.state, config.current]).toEqual(['applied', next]);
});

it.each([
  ['another version', ({ hold }) => hold({ tokens: [ana] })],
  ['a refused version', ({ hold }) => hold('')],
  ['a failed read', ({ config }) => config.observeFailure(new Error('ENOENT'))],
])('counts the ten seconds again after %s', (_cause, interrupt) => {
  const file = running();
  const next = { ...first, projects: [] };
  file.hold(next, CONFIG_STABLE_AFTER - 1);
  interrupt(file);
  file.hold(next, CONFIG_STABLE_AFTER - 1);
  expect(file.config.current).toEqual(first);
});

it("withdraws a person's access at once, and no later version gives it back early", () => {
  const { config, hold } = running();
  hold({ tokens: [app] });
  expect(config.current).toEqual({ ...first, tokens: [app] });
  hold(invalid(first), 2 * CONFIG_STABLE_AFTER);
  hold({ tokens: [ana, app] });
  expect(config.current.tokens).toEqual([app]);
});

it('ends the wait when the file returns to the version that was applied', () => {
  const { config, hold } = running();
  hold({ tokens: [] }, 3000);
  hold(first);
  expect([config.state, config.current]).toEqual(['applied', first]);
});

it('reports a refused version until it is mended', () => {
  const { config, hold } = running();
  hold(invalid(first), 100 * CONFIG_STABLE_AFTER);
  expect([config.state, config.error, config.current]).toEqual([
    'refused',
    expect.stringContaining('JSON'),
    first,
  ]);
  hold({ ...first, projects: [] });
  expect([config.state, config.error]).toEqual(['waiting', null]);
});

it.each([
  ["a person's token", invalid({ tokens: [app] }), [app]],
  ["a producer's token", invalid({ tokens: [ana] }), [ana]],
  ['a grant', invalid({ tokens: [token('ana', 'viewer', ['pay']), app] }, '!'), [app]],
])(
  'withdraws %s that an invalid file lacks, when that file has stood for ten seconds',
  (_, source, tokens) => {
    const { config, hold } = running();
    hold(source, CONFIG_STABLE_AFTER - 1);
    expect(config.current).toEqual(first);
    hold(source, 1);
    const { current } = config;
    expect([config.state, current]).toEqual(['refused', { ...first, tokens }]);
    hold(source, CONFIG_STABLE_AFTER);
    expect(config.current).toBe(current);
    hold(first);
    expect(config.current).toEqual(first);
  },
);
