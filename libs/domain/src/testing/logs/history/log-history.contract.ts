import { COUNT, EVERY_LINE, logFilter, mappingOf, PLAIN_LINES } from '../../../logs/index.js';
import { segmentOf, withArrivals } from '../../../logs/history/copy/copied-lines.js';
import { DAY } from '../../../time/index.js';

const NOW = Math.floor(Date.now() / 1000) * 1000;
const FIRST = 1_800_000_000_000_000;
export const reading = mappingOf(PLAIN_LINES);
const TODAY = { day: Math.floor(NOW / DAY), keepDays: 30 };

export const lineOf = (project, offset, pushed) => {
  const bytes = Buffer.from(
    typeof pushed === 'string' || Buffer.isBuffer(pushed) ? pushed : JSON.stringify(pushed),
  );
  return {
    project,
    number: FIRST + offset,
    arrivedAt: NOW + offset,
    bytes,
  };
};
const numbered = (project, from, to) =>
  Array.from({ length: to - from }, (_, at) =>
    lineOf(project, from + at, {
      level: (from + at) % 2 ? 'error' : 'info',
      message: `line ${from + at}`,
      n: from + at,
    }),
  );

const copied = (lines, settings = PLAIN_LINES) => ({
  project: lines[0].project,
  settings,
  segment: segmentOf(withArrivals(lines), settings),
  rows: [...lines.keys()],
  numberOf: (row) => lines[row].number,
});

export function appendLines(history, id, ...runs) {
  const ranges = runs.map((lines) => ({
    project: lines[0].project,
    start: lines[0].number,
    end: lines.at(-1).number + 1,
  }));
  return history.append(
    { id, ...TODAY, ranges },
    runs.map((lines) => copied(lines)),
  );
}

/** `open` gives an empty history. */
export function logHistoryContract(open) {
  let history;
  const append = (id, ...runs) => appendLines(history, id, ...runs);
  const all = (project, more?) => ({
    project,
    ranges: [{ start: 0, end: Infinity }],
    filter: EVERY_LINE,
    ...more,
  });
  const where = (query) => ({ filter: logFilter({ query }), reading });
  const offsets = async (selection, order = 'oldest-first', limit = 1000) =>
    (await history.lines(selection, order, limit)).lines.map(({ number }) => number - FIRST);

  beforeEach(async () => {
    history = await open();
  });

  it('gives back any bytes as they were pushed, under any project name', async () => {
    const project = `订单 'a' \\ "b" {c:String} %_`;
    const pushed = [
      Buffer.from([0xff, 0, 0x0a, 0x27, 0x5c]),
      '',
      '{"message":"订单","id":12345678901234567890}',
      '\ufeff{"message":"a mark \u0001\u0001 and half of 😀: \\ud83d","😀":"\\ud83d"}',
      '{"message":"two\\nlines, \\"quoted\\"","id":"quoted","ＡＢＣ":"ＡＢＣ\\u001f","lines":["two","lines"]}',
    ];
    const lines = pushed.map((bytes, at) => lineOf(project, at, bytes));
    await append('a', lines, numbered('other', 0, 2));

    const page = await history.lines(all(project), 'oldest-first', 10);
    expect(page.more).toBe(false);
    expect(page.lines.map((line) => ({ ...line, bytes: [...line.bytes] }))).toEqual(
      lines.map(({ number, arrivedAt, bytes }) => ({
        project,
        number,
        arrivedAt,
        bytes: [...bytes],
        generation: 0,
      })),
    );
  });

  it('stores a line once: when its batch is repeated, also at the same time, and when another batch holds it', async () => {
    await Promise.all([append('a', numbered('shop', 0, 3)), append('a', numbered('shop', 0, 3))]);
    await append('a', numbered('shop', 0, 3));
    await append('b', numbered('shop', 1, 5), numbered('pay', 1, 3));
    expect(await offsets(all('shop'))).toEqual([0, 1, 2, 3, 4]);
    expect(await offsets(all('pay'))).toEqual([1, 2]);
  });

  it('stores nothing of a batch whose lines could not all be read', async () => {
    async function* failing() {
      yield copied(numbered('shop', 0, 3));
      throw new Error('Redis is away');
    }
    const batch = {
      id: 'a',
      day: Math.floor(NOW / DAY),
      keepDays: 30,
      ranges: [{ project: 'shop', start: FIRST, end: FIRST + 5 }],
    };
    await expect(history.append(batch, failing())).rejects.toThrow('Redis is away');
    await append('a', numbered('shop', 0, 5));
    expect(await offsets(all('shop'))).toEqual([0, 1, 2, 3, 4]);
  });

  it('refuses lines that reach it after their deadline', async () => {
    const ranges = [{ project: 'shop', start: FIRST, end: FIRST + 1 }];
    const appendBy = (deadline) =>
      history.append({ id: 'a', ...TODAY, ranges, deadline }, [copied(numbered('shop', 0, 1))]);
    await expect(appendBy((await history.now()) - 1000)).rejects.toThrow('too late');
    expect(await offsets(all('shop'))).toEqual([]);
    await appendBy((await history.now()) + 600_000);
    expect(await offsets(all('shop'))).toEqual([0]);
  });

  it('selects by number, arrival and filter, in either order, and says when a page is full', async () => {
    await append('a', numbered('shop', 0, 10));
    const ranges = [
      { start: FIRST + 1, end: FIRST + 3 },
      { start: FIRST + 8, end: FIRST + 9 },
    ];
    expect(await offsets(all('shop', { ranges }), 'newest-first')).toEqual([8, 2, 1]);
    expect(await offsets(all('shop', { arrivedFrom: NOW + 4, arrivedBefore: NOW + 6 }))).toEqual([4, 5]);
    expect(await offsets(all('shop', where('level:error n:>3')), 'newest-first', 2)).toEqual([9, 7]);
    expect((await history.lines(all('shop'), 'newest-first', 2)).more).toBe(true);
  });

  it('ends a page of long lines at its limit of size', async () => {
    await append(
      'a',
      Array.from({ length: 30 }, (_, at) => lineOf('shop', at, 'x'.repeat(200 * 1024))),
    );
    const { lines, more } = await history.lines(all('shop'), 'oldest-first', 1000);
    expect([lines.length, more]).toEqual([21, true]);
  });

  it('tells what it holds of each project', async () => {
    expect(await history.extents()).toEqual([]);
    const ahead = lineOf('shop', 3, { timestamp: new Date(NOW + 5003).toISOString(), message: 'ahead' });
    await append('a', numbered('shop', 1, 3));
    await append('b', [ahead]);
    const rawBytes = [...numbered('shop', 1, 3), ahead].reduce((total, { bytes }) => total + bytes.length, 0);
    expect(await history.extents()).toEqual([
      {
        project: 'shop',
        start: FIRST + 1,
        end: FIRST + 4,
        lines: 3,
        rawBytes,
        firstArrival: NOW + 1,
        lastArrival: NOW + 3,
        mostAhead: 5000,
        readings: [{ reading, start: FIRST + 1, end: FIRST + 4, generation: 0, newest: TODAY }],
      },
    ]);
    expect(await history.diskBytes()).toBeGreaterThan(0);
    expect(await history.missingGrants()).toEqual([]);
  });

  it('aggregates several projects at once, each within its own bounds', async () => {
    await append('a', numbered('shop', 0, 15), numbered('pay', 0, 15), numbered('other', 0, 15));
    const errors = where('level:error');
    const selections = [
      all('shop', { ...errors, ranges: [{ start: 0, end: FIRST + 4 }], arrivedFrom: NOW }),
      all('pay', { ...errors, arrivedFrom: NOW + 10 }),
      all('shop', { ...errors, ranges: [{ start: FIRST + 13, end: Infinity }], arrivedFrom: NOW }),
    ];
    const { matched, newest } = await history.aggregate(selections, {
      ...COUNT,
      by: ['level'],
      samples: true,
    });
    expect([matched, newest.sort((a, b) => a.project.localeCompare(b.project))]).toEqual([
      5,
      ['pay', 'shop'].map((project) => ({ project, number: FIRST + 13 })),
    ]);
  });

  it('counts by arrival when the filter says so', async () => {
    await append('a', [
      lineOf('shop', 5, { timestamp: '2020-01-01T00:00:00Z', level: 'warn', message: 'late' }),
    ]);
    const filter = { ...EVERY_LINE, from: NOW, byArrival: true };
    const { rows } = await history.aggregate([all('shop', { filter, reading })], {
      ...COUNT,
      step: 1000,
      times: true,
    });
    expect(rows).toMatchObject([{ start: NOW, count: 1, earliest: NOW + 5, latest: NOW + 5 }]);
  });

  it('writes a line again only while it is there in an earlier generation, and gives its latest row', async () => {
    await append('a', numbered('shop', 0, 3));
    const settings = { ...PLAIN_LINES, zone: 'Asia/Tokyo' };
    const again = (id, from, to) =>
      history.append(
        { id, ...TODAY, generation: 1, ranges: [{ project: 'shop', start: FIRST + from, end: FIRST + to }] },
        [copied(numbered('shop', from, to), settings)],
      );
    await again('b', 1, 2);
    await again('c', 1, 5);
    const generations = async () =>
      (await history.lines(all('shop'), 'newest-first', 9)).lines.map((line) => line.generation);
    expect(await generations()).toEqual([1, 1, 0]);
    expect((await history.extents())[0].readings.sort((a, b) => a.start - b.start)).toEqual([
      { reading, newest: TODAY, start: FIRST, end: FIRST + 3, generation: 0 },
      { reading: mappingOf(settings), newest: TODAY, start: FIRST + 1, end: FIRST + 3, generation: 1 },
    ]);
    await history.remove([all('shop', { partition: TODAY, generationBelow: 1 })]);
    expect([await generations(), (await history.extents())[0].lines]).toEqual([[1, 1], 2]);
  });

  it('removes the selected lines and no others', async () => {
    await append('a', numbered('shop', 0, 6), numbered('pay', 0, 2));
    await history.remove([
      all('shop', { ranges: [1, 3].map((at) => ({ start: FIRST + at, end: FIRST + at + 1 })) }),
    ]);
    expect(await offsets(all('shop'))).toEqual([0, 2, 4, 5]);
    await history.remove([all('shop')]);
    expect(await history.extents()).toMatchObject([{ project: 'pay', lines: 2 }]);
  });
}
