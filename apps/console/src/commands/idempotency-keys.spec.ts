import { IdempotencyKeys, KEEP_KEY_FOR } from './idempotency-keys.js';

const inMemory = (text = null) => ({ get: () => text, set: (value) => (text = value) });

it('gives a request the same key until it is answered', () => {
  const keys = new IdempotencyKeys(inMemory());
  const first = keys.keyFor('reload', 0);
  expect(keys.keyFor('restart', 1)).not.toBe(first);
  expect(keys.keyFor('reload', 2)).toBe(first);
  keys.answered('reload', 2);
  expect(keys.keyFor('reload', 3)).not.toBe(first);
});

it('forgets an unanswered key ten minutes after its last use', () => {
  const keys = new IdempotencyKeys(inMemory());
  const first = keys.keyFor('reload', 0);
  expect([keys.keyFor('reload', KEEP_KEY_FOR), keys.keyFor('reload', 2 * KEEP_KEY_FOR)]).toEqual([
    first,
    first,
  ]);
  expect(keys.keyFor('reload', 3 * KEEP_KEY_FOR + 1)).not.toBe(first);
});
