/** A column's rows, sorted by their codes. Those of code `n` run from `starts[n]` to `starts[n + 1]`. */
export interface RowIndex {
  rows: Uint16Array;
  starts: Uint16Array;
}

export function indexRows(codes: Uint16Array, values: number): RowIndex {
  const both = new Uint16Array(codes.length + values + 2);
  const [rows, starts] = [both.subarray(0, codes.length), both.subarray(codes.length)];
  for (let row = 0; row < codes.length; row++) (starts[codes[row] as number] as number)++;
  for (let code = 1; code < starts.length; code++) (starts[code] as number) += starts[code - 1] as number;
  for (let row = codes.length - 1; row >= 0; row--) rows[--(starts[codes[row] as number] as number)] = row;
  return { rows, starts };
}
