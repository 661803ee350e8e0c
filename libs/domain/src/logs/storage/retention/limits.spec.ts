import { fairShare } from './limits.js';

it.each([
  [[10, 20, 30], 60, Infinity],
  [[10, 20, 30], 55, 25],
  [[30, 10, 20], 40, 15],
  [[10, 20, 30], 15, 5],
  [[], 0, Infinity],
])('cuts the largest of %j to fit in %i', (sizes, budget, share) => {
  expect(
    fairShare(
      sizes.map((bytes) => ({ bytes })),
      budget,
    ),
  ).toBe(share);
});
