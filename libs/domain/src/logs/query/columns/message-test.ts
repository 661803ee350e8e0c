import { escapePattern } from '../../../text/index.js';
import { OWN } from '../../storage/segments/column-names.js';
import { HOLE, messageReader } from '../../storage/segments/message-templates.js';
import { canCut } from '../../storage/segments/pieces.js';
import type { Segment } from '../../storage/segments/segment.js';
import { rowsOfAny, rowsWithout, rowsWithValue, type Rows } from './rows.js';
import { ColumnTest, containing, type ValueTest } from './value-test.js';

const WORDS_USED = 3;
/** Putting this many messages together costs less than searching the columns for another word. */
const FEW_ROWS = 24;

/** Applies a test to messages. It puts together only those whose template or holes have the words of its literals. */
export class MessageTest {
  private readonly whole: ColumnTest;
  private readonly words: { inTemplate: ColumnTest; inHole: ColumnTest }[];

  constructor(private readonly test: ValueTest) {
    this.whole = new ColumnTest(test);
    this.words = (test.literals ?? [])
      .flatMap(wordsOf)
      .sort((a, b) => b.word.length - a.word.length)
      .slice(0, WORDS_USED)
      .map(({ word, next }) => {
        const pattern = new RegExp(escapePattern(word) + (next && `(?:${escapePattern(next)}|${HOLE})`), 'i');
        const inTemplate = new ColumnTest({ holds: (text) => pattern.test(text), literals: [word] });
        return { inTemplate, inHole: new ColumnTest(containing(word)) };
      });
  }

  select(segment: Segment, rows: Rows): Rows {
    const templates = segment.column(OWN.message);
    const holes = segment.data.column(OWN.holes);
    if (!holes) return this.whole.select(templates, rows);

    // A template that passes a local test settles all its rows, whatever fills its holes.
    const isSettled = this.test.isLocal && !this.test.literals?.some((literal) => literal.includes(HOLE));
    const withoutHoles = (among: Rows) => rowsWithout(among, rowsWithValue(among, holes.codes));
    const steps = [
      (left: Rows) => this.whole.select(templates, isSettled ? left : withoutHoles(left)),
      (left: Rows) => this.putTogether(segment, this.withWords(segment, left)),
    ];
    return rowsOfAny(rows, steps, (step, left) => step(left));
  }

  private withWords(segment: Segment, rows: Rows): Rows {
    const parts = segment.summary.columns.filter(
      ({ name, isInMessage }) => isInMessage && name !== OWN.holes,
    );
    let left = rows;
    for (const { inTemplate, inHole } of this.words) {
      if (left.length <= FEW_ROWS) break;
      left = rowsOfAny(left, parts, (part, among) => {
        const test = part.name === OWN.message ? inTemplate : inHole;
        return test.mayHold(part) ? test.select(segment.column(part.name), among) : among.subarray(0, 0);
      });
    }
    return left;
  }

  private putTogether(segment: Segment, rows: Rows): Rows {
    if (rows.length === 0) return rows;
    const messageAt = messageReader(segment);
    return rowsWithValue(rows, segment.column(OWN.holes).codes).filter((row) =>
      this.test.holds(messageAt(row)),
    );
  }
}

/** The runs of a literal that no cut can divide, each with the character that follows it. */
function wordsOf(literal: string): { word: string; next: string }[] {
  const words = [];
  for (let start = 0, end = 1; end <= literal.length; end++)
    if (canCut(literal, end))
      words.push({ word: literal.slice(start, (start = end)), next: literal.charAt(end) });
  return words;
}
