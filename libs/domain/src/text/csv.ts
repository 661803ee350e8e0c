/** Spreadsheets run a cell that starts with one of these, also after blanks and in full-width form. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Opens a CSV file, so that Excel reads it as UTF-8. */
export const CSV_BYTE_ORDER_MARK = '\uFEFF';

/** One RFC 4180 row whose cells all stay text in a spreadsheet. */
export function csvRow(cells: readonly string[]): string {
  return cells.map(csvCell).join(',') + '\r\n';
}

function csvCell(text: string): string {
  const inert = FORMULA_START.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
