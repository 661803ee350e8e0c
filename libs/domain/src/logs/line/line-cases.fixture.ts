import { readFileSync } from 'node:fs';
import { valueAt } from './field-names.js';

export const readCases = (name) =>
  readFileSync(`test/cases/${name}.ndjson`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const realLogCases = ['real-logs', 'levels-and-times']
  .flatMap(readCases)
  .map(({ raw, raws = [raw], rawBase64, settings = {}, expect, ...rest }) => ({
    ...rest,
    settings,
    entries: rawBase64 ? [Buffer.from(rawBase64, 'base64')] : raws.map((text) => Buffer.from(text)),
    events: expect.events ?? [expect],
  }));

/** Checks a line as the API gives it against one event of a case. */
export function expectEvent(
  line,
  { level = line.level, timestamp, timestampMatches = '', message, messageContains = [], metadata = {} },
) {
  expect(line.timestamp).toMatch(new RegExp(timestampMatches));
  expect(line).toMatchObject({ level, ...(timestamp && { timestamp }), ...(message && { message }) });
  for (const part of messageContains) expect(line.message).toContain(part);
  for (const [path, value] of Object.entries(metadata))
    expect([path, String(line.metadata[path] ?? valueAt(line.metadata, path.split('.')))]).toEqual([
      path,
      value,
    ]);
}
