import { escapePattern } from '../../../text/index.js';
import { alphabetOf } from '../../storage/segments/alphabet.js';
import type { TextColumns } from '../../storage/segments/column-names.js';
import { canCut } from '../../storage/segments/pieces.js';
import type { ColumnSummary, Segment } from '../../storage/segments/segment.js';
import { HOLE, holeColumns, textReader } from '../../storage/segments/text-templates.js';
import { rowsOfAny, rowsWithout, rowsWithValue, union, type Rows } from './rows.js';
import { ColumnTest, type ValueTest } from './value-test.js';

const WORDS_USED = 6;
/** Putting this many texts together costs less than searching the columns for another word. */
const FEW_ROWS = 8;

/** A run of a literal that no cut can divide, with the characters beside it in the literal. */
interface Word {
  text: string;
  before: string;
  after: string;
}

/** Applies a test to a text that is stored as templates. It puts together only the rows that have the words of its literals. */
export class TemplateTest {
  private readonly whole: ColumnTest;
  private readonly words: { inTemplate: ColumnTest; inHole: ColumnTest }[];

  constructor(
    private readonly test: ValueTest,
    private readonly names: TextColumns,
  ) {
    // A long word is rare, and one with a character on each side need not be looked for inside ids.
    const worth = ({ text, before, after }: Word) =>
      text.length + (before && after && /\d/.test(text) ? 3 : 0);
    this.whole = new ColumnTest(test);
    this.words = (test.literals ?? [])
      .flatMap(wordsOf)
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, WORDS_USED)
      .map((word) => ({
        inTemplate: new ColumnTest(wordTest(word, HOLE, HOLE)),
        inHole: new ColumnTest(wordTest(word, '^', '$')),
      }));
  }

  select(segment: Segment, rows: Rows): Rows {
    const templates = segment.column(this.names.template);
    const holes = segment.data.column(this.names.holes);
    if (!holes) return this.whole.select(templates, rows);

    // A template that passes a local test settles all its rows, whatever fills its holes.
    const isSettled = this.test.isLocal && !this.test.literals?.some((literal) => literal.includes(HOLE));
    const candidates = this.withWords(segment, rows);
    const withHoles = rowsWithValue(candidates, holes.codes);
    const settled = this.whole.select(templates, isSettled ? candidates : rowsWithout(candidates, withHoles));
    const open = isSettled ? rowsWithValue(rowsWithout(candidates, settled), holes.codes) : withHoles;
    const textAt = textReader(segment, this.names);
    return union(
      settled,
      open.filter((row) => this.test.holds(textAt(row))),
    );
  }

  private withWords(segment: Segment, rows: Rows): Rows {
    const { template, holes } = this.names;
    const names = [template, ...holeColumns(segment.column(holes))];
    const parts = segment.summary.columns.filter(({ name }) => names.includes(name));
    const searches = this.words.map(({ inTemplate, inHole }) =>
      parts
        .map((part) => ({ part, test: part.name === template ? inTemplate : inHole }))
        .filter(({ part, test }) => test.mayHold(part)),
    );
    let left = rows;
    // A word that few columns can hold is the quickest to look for.
    for (const search of searches.sort((a, b) => a.length - b.length)) {
      if (left.length <= FEW_ROWS) break;
      left = rowsOfAny(left, search, ({ part, test }, among) =>
        test.select(segment.column(part.name), among),
      );
    }
    return left;
  }
}

function wordsOf(literal: string): Word[] {
  const words = [];
  for (let start = 0, end = 1; end <= literal.length; end++) {
    if (!canCut(literal, end)) continue;
    words.push({
      text: literal.slice(start, end),
      before: literal.charAt(start - 1),
      after: literal.charAt(end),
    });
    start = end;
  }
  return words;
}

/** In a match, the word has its neighbours beside it, unless the text was cut there. `start` and `end` match a cut. */
function wordTest({ text, before, after }: Word, start: string, end: string): ValueTest {
  const beside = (character: string, cut: string) => character && `(?:${escapePattern(character)}|${cut})`;
  const pattern = new RegExp(beside(before, start) + escapePattern(text) + beside(after, end), 'i');
  const neighbours = alphabetOf(before + after);
  const mustBeWhole = ({ alphabet }: ColumnSummary) =>
    start !== HOLE && before && after && (alphabet & neighbours) === 0;
  return {
    holds: (value) => pattern.test(value),
    literals: [text],
    mayHold: (column) => !mustBeWhole(column) || column.shortest <= text.length,
  };
}
