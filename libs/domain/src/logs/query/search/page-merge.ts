import { inParallel } from '../../../concurrency/index.js';
import { countWhile } from '../../storage/segments/arrivals.js';
import { BEFORE_ANY_LINE, type FoundLine } from '../project-log.js';
import type { Bookmark } from './bookmarks.js';
import { comesAfter, MergeInput } from './merge-input.js';
import { MAX_MERGED_PROJECTS, MERGE_WINDOW, ownTime } from './merge-window.js';

export const isByArrival = ({ log }: MergeInput) => log.isByArrival;

/**
 * Merges projects by arrival, in which order one bookmark places every `indexed` project. A project whose line was
 * taken early, for its own time, is ahead of that place, and keeps a bookmark of its own until the others catch up.
 */
export class PageMerge {
  /** In reverse order of arrival, so that the first is last. */
  private readonly waiting: MergeInput[];
  private readonly ahead: Set<MergeInput>;

  constructor(inputs: readonly MergeInput[]) {
    this.waiting = inputs.filter(({ place }) => place).sort((a, b) => (comesAfter(a, b) ? -1 : 1));
    this.ahead = new Set(inputs.filter(({ lastTaken }) => lastTaken < Infinity));
  }

  get first(): MergeInput | undefined {
    return this.waiting.at(-1);
  }

  /** The inputs that may give the next line, in order of arrival. */
  candidates(): MergeInput[] {
    const since = (this.first?.sortTime ?? 0) - MERGE_WINDOW;
    const start = countWhile(this.waiting, ({ sortTime }) => sortTime < since);
    const near = this.waiting.slice(Math.max(start, this.waiting.length - MAX_MERGED_PROJECTS)).reverse();
    if (this.ahead.size < MAX_MERGED_PROJECTS || this.stillAhead().size < MAX_MERGED_PROJECTS) return near;
    return near.filter((input) => input === this.first || !isByArrival(input) || this.ahead.has(input));
  }

  takeLatest(candidates: readonly MergeInput[]): FoundLine {
    const timeOf = ({ next }: MergeInput) => ownTime(next as FoundLine);
    const input = candidates.reduce((latest, other) => (timeOf(other) > timeOf(latest) ? other : latest));
    if (isByArrival(input)) this.ahead.add(input);
    const found = input.take();
    this.reorder([input]);
    return found;
  }

  async read(inputs: readonly MergeInput[]): Promise<void> {
    await inParallel(inputs, (input) => input.read());
    this.reorder(inputs);
  }

  /** The first bookmark with a time is the one that places the `indexed` projects without their own. */
  bookmarks(): Bookmark[] {
    const shared = this.waiting.findLast(isByArrival);
    const own = [...this.stillAhead()].filter((input) => input !== shared);
    const bookmark = ({ tag, place }: MergeInput) => ({ tag, position: place?.position ?? BEFORE_ANY_LINE });
    return [
      ...(shared ? [{ ...bookmark(shared), sortTime: shared.sortTime }] : []),
      ...own.map((input) => ({ ...bookmark(input), sortTime: input.lastTaken })),
      ...this.waiting.filter((input) => !isByArrival(input)).map(bookmark),
    ];
  }

  private stillAhead(): Set<MergeInput> {
    const shared = this.waiting.findLast(isByArrival);
    for (const input of this.ahead)
      if (!shared || !comesAfter({ tag: input.tag, sortTime: input.lastTaken }, shared))
        this.ahead.delete(input);
    return this.ahead;
  }

  private reorder(moved: readonly MergeInput[]): void {
    for (const input of moved) this.waiting.splice(this.waiting.lastIndexOf(input), 1);
    for (const input of moved.filter(({ place }) => place)) {
      const at = countWhile(this.waiting, (other) => comesAfter(other, input));
      this.waiting.splice(at, 0, input);
    }
  }
}
