import { InMemoryErrorGroups } from '../../testing/logs/in-memory-error-groups.js';
import { EarlierGroups } from './earlier-groups.js';

const FIRST_STORED = 100;
const group = (template, firstLine, lastLine = firstLine) => ({
  ...{ id: template, template, firstLine, lastLine },
  ...{ firstSeen: firstLine, firstWritten: firstLine },
});

/** Gives a function that records a group under new rules, and says when that group then counts as first seen. */
async function upgradedWith(...old) {
  const store = new InMemoryErrorGroups();
  await store.record('a', { from: 0, to: 200, arrivedSince: 0, groups: old });
  store.rules++;
  const earlier = new EarlierGroups(store);
  return async (template, line) => {
    await store.record('a', { from: 0, to: line + 1, arrivedSince: 0, groups: [group(template, line)] });
    await earlier.handOver('a', FIRST_STORED, line + 1);
    return (await store.find('a', [template]))[0].firstSeen;
  };
}

it('knows an error whose lines are all gone when it returns under another id, and no second variant of it', async () => {
  const firstSeen = await upgradedWith(group('gateway answered <*>', 5, 9), group('no rows IN (?,?)', 6));
  expect(await firstSeen('gateway answered 401', 300)).toBe(5);
  expect(await firstSeen('gateway answered 503', 301)).toBe(301);
  expect(await firstSeen('no rows IN (<*>)', 302)).toBe(6);
});

it('does not take another error for an old one that starts with the same words', async () => {
  const firstSeen = await upgradedWith(group('save failed', 5, 150));
  expect(await firstSeen('save failed again', 110)).toBe(110);
});

it('keeps the first time of an error that still has lines, and calls a later variant new', async () => {
  const firstSeen = await upgradedWith(group('save failed', 5, 150));
  expect(await firstSeen('save failed (caused by disk is full)', 120)).toBe(5);
  expect(await firstSeen('save failed (caused by disk is gone)', 300)).toBe(300);
});
