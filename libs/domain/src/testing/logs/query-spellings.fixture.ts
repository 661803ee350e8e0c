import { readCases } from '../../logs/line/line-cases.fixture.js';

const [{ lines }, ...cases] = readCases('query-spellings');

export const SPELLING_LINES = lines;

/** `logs` holds `SPELLING_LINES` in the project `hotel`. */
export async function expectSpellingsToHold(logs) {
  const messages = await logs.messages('hotel', {});
  expect(new Set(messages).size).toBe(lines.length);
  for (const { query, matches, mayRefuse = true, spellings = [] } of cases) {
    const outcome = await logs.messages('hotel', { query }).then(
      (found) => found.map((message) => messages.indexOf(message)),
      ({ message }) => (mayRefuse && spellings.some((each) => message.includes(each)) ? matches : message),
    );
    expect([query, outcome]).toEqual([query, matches]);
  }
}
