import { alphabetOf } from '../../storage/segments/alphabet.js';
import { characterTable, isWordPartAt, splitsWord } from '../../storage/segments/characters.js';
import { canCut } from '../../storage/segments/pieces.js';
import type { ColumnSummary } from '../../storage/segments/segment.js';
import type { Literal } from './literal.js';

/** Each unit takes one bit of a `Progress`. */
export const MAX_LITERAL_LENGTH = 30;

/** Bit `n` is set when the text so far ends with the first `n` units of the literal. */
export type Progress = number;

/** What the values of a column could do for a literal, as far as its summary says. */
export interface Reach extends Pick<ColumnSummary, 'shortest' | 'longest'> {
  /** The places of the literal whose units the values may have. */
  places: Progress;
  /** The matches that could begin in a value and reach its end. */
  begun: Progress;
}

const ASCII = 128;

/**
 * Follows a literal from one part of a text into the next, in any letter case (the Shift-And algorithm). It reads only
 * the ends of the parts, so it does not find a literal that lies inside one of them.
 */
export class SplitLiteral {
  /** The bit that says that the whole literal was read. */
  readonly found: Progress;
  /** The places where a text can be cut inside the literal. With none, the literal is never split. */
  readonly cuts: Progress = 0;
  private readonly characters = characterTable();
  /** For each unit, the places where the literal has it. */
  private readonly asciiPlaces = new Int32Array(ASCII);
  private readonly otherPlaces = new Map<number, Progress>();
  private readonly alphabets: number[] = [];

  constructor(
    literal: Literal,
    private readonly isWholeWords: boolean,
  ) {
    this.found = 1 << literal.length;
    let previous = '';
    for (let at = 0; at < literal.length; at++) {
      const units = literal[at] as string;
      for (let nth = 0; nth < units.length; nth++) this.addPlace(this.folded(units, nth), 2 << at);
      // Of the units that can stand here, one that is no part of a word allows the most cuts.
      const edge = units.split('').find((unit) => !isWordPartAt(unit, 0)) ?? units.charAt(0);
      if (at > 0 && canCut(previous + edge, 1)) this.cuts |= 1 << at;
      this.alphabets.push(alphabetOf(units));
      previous = edge;
    }
  }

  /** The matches that begin in this part of a text, and reach its end. */
  begin(text: string, start: number, end: number): Progress {
    let [open, begun] = [this.cuts, 0];
    for (let at = end - 1, back = 0; open !== 0 && at >= start; at--, back++) {
      open &= this.placesAt(text, at) << back;
      const complete = open & (2 << back);
      if (complete !== 0 && !(this.isWholeWords && at > start && splitsWord(text, at))) begun |= complete;
      open ^= complete;
    }
    return begun;
  }

  /** What becomes of earlier matches in this part of a text. */
  carry(before: Progress, text: string, start: number, end: number): Progress {
    let [progress, found] = [before & this.cuts, 0];
    for (let at = start; progress !== 0 && at < end; at++) {
      progress = (progress << 1) & this.placesAt(text, at);
      if (progress >= this.found && !(this.isWholeWords && at + 1 < end && splitsWord(text, at + 1)))
        found = this.found;
    }
    return (progress & this.cuts) | found;
  }

  reachOf({ alphabet, shortest, longest }: ColumnSummary): Reach {
    let [places, begun] = [0, 0];
    for (let at = 0; at < this.alphabets.length; at++)
      if ((this.alphabets[at] as number) & alphabet) places |= 2 << at;
    for (let bit = 2, length = 1; length <= longest && (places & bit) !== 0; bit <<= 1, length++)
      begun |= bit;
    return { places, begun: begun & this.cuts, shortest, longest };
  }

  /** All that `begin` and `carry` could give for some value of a column. */
  throughAny(before: Progress, { places, begun, shortest, longest }: Reach): Progress {
    let after = begun;
    for (let carried = before & this.cuts, length = 1; carried !== 0 && length <= longest; length++) {
      carried = (carried << 1) & places;
      after |= carried & (length >= shortest ? this.found | this.cuts : this.found);
    }
    return after;
  }

  private addPlace(unit: number, place: Progress): void {
    if (unit < ASCII) (this.asciiPlaces[unit] as number) |= place;
    else this.otherPlaces.set(unit, (this.otherPlaces.get(unit) ?? 0) | place);
  }

  private placesAt(text: string, at: number): Progress {
    const unit = this.folded(text, at);
    return unit < ASCII ? (this.asciiPlaces[unit] as number) : (this.otherPlaces.get(unit) ?? 0);
  }

  private folded(text: string, at: number): number {
    return (this.characters[text.charCodeAt(at)] as number) & 0xffff;
  }
}
