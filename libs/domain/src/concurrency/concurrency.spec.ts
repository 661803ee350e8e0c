import { ByteBudget, inParallel } from './index.js';

it('reserves bytes up to the limit exactly, and nothing for a refused request', () => {
  const budget = new ByteBudget(100);
  const [first, second] = [budget.open(), budget.open()];
  first.add(60);
  expect(() => second.add(41)).toThrow('100B of request bodies');
  second.add(40);
  first.release();
  first.release();
  expect(budget.reserved).toBe(40);
});

it('lets a request that is alone exceed the limit, so that it is not refused for ever', () => {
  const budget = new ByteBudget(100);
  budget.open().add(500);
  expect(() => budget.open().add(1)).toThrow('Send it again');
});

it('maps in order, with a bounded number under way', async () => {
  let [running, most] = [0, 0];
  const double = async (item) => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    return 2 * item;
  };
  expect(await inParallel([1, 2, 3, 4, 5], double, 2)).toEqual([2, 4, 6, 8, 10]);
  expect(most).toBe(2);
});
