import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { indexRows } from '../../storage/segments/row-index.js';
import { rowsBetween, rowsWithCodes } from './rows.js';

it('finds the same rows with an index as by looking at each', () => {
  const VALUES = 12;
  const column = fc.uint16Array({ min: 0, max: VALUES, minLength: 400, maxLength: 700 });
  const wanted = fc.uniqueArray(fc.nat(VALUES));
  const margin = fc.nat(60);
  const holds = (codes, some, first, unread) => {
    const kept = new Uint8Array(VALUES + 1).map((_, code) => Number(some.includes(code)));
    const [rows, index] = [
      rowsBetween(first, codes.length - unread),
      jest.fn(() => indexRows(codes, VALUES)),
    ];
    expect([...rowsWithCodes(rows, { codes, index }, kept)]).toEqual(
      [...rows].filter((row) => kept[codes[row]]),
    );
    expect(index).toHaveBeenCalled();
  };
  fc.assert(fc.property(column, wanted, margin, margin, holds), fuzz(200));
});
