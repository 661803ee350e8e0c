import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { rowsBetween } from '../columns/rows.js';
import { stepsOf, zonesOf } from './row-steps.js';

it('puts each row in the step of its own time, also among rows that are out of order', () => {
  const strays = fc.array(fc.tuple(fc.nat(1999), fc.integer({ min: -3000, max: 3000 })), { maxLength: 4 });
  const holds = (moved, step, every) => {
    const times = Float64Array.from({ length: 2000 }, (_, row) => row);
    for (const [row, time] of moved) times[row] = time;
    const rows = rowsBetween(0, times.length).filter((row) => row % every === 0);
    const { codes, starts } = stepsOf(rows, times, step, zonesOf(times));
    expect(Array.from(rows, (row) => starts[codes[row]])).toEqual(
      Array.from(rows, (row) => Math.floor(times[row] / step) * step),
    );
  };
  fc.assert(
    fc.property(strays, fc.integer({ min: 1, max: 1500 }), fc.integer({ min: 1, max: 300 }), holds),
    fuzz(100),
  );
});
