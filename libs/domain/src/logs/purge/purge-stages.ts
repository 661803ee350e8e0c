import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { rangesOf } from '../history/line-ranges.js';
import type { MappedLine } from '../line/mapped-line.js';
import { lineMatcher } from '../query/filter/line-matcher.js';
import { EVERY_LINE } from '../query/filter/log-filter.js';
import { SearchBudget } from '../query/search-budget.js';
import { type LineNumber } from '../storage/blocks/block.js';
import { matchesInHistory, purgeHistory } from './history-purge.js';
import type { PurgeParts, PurgeState, PurgeStep } from './ports.js';
import { purgeBlocks, stateInBlocks } from './purge-blocks.js';
import { ruleOf } from './purge-scope.js';

const BLANK_LINE: MappedLine = { id: null, time: null, level: 'info', message: '', metadata: {}, cut: false };

/** Does some of the present stage in the present project. True when that project is finished. */
export async function purgeStage(
  parts: PurgeParts,
  purge: PurgeState,
  stop: PurgeStep['stop'],
): Promise<boolean> {
  const { project, selection: { userId, removedBefore } = {} } = purge;
  const [rule, directory] = await Promise.all([
    ruleOf(parts, project, purge),
    parts.reader.directory(project),
  ]);
  const budget = new SearchBudget(parts.clock, Infinity, { mustFinish: true });
  const step = { purge, rule, directory, budget, stop };
  if (purge.stage === 'lines') {
    if ((await purgeBlocks(parts, step)) && (await purgeList(parts, step)))
      purge.stage = userId === undefined ? 'records' : 'history';
  } else if (purge.stage === 'records') {
    if (await purgeRecords(parts, step)) purge.stage = 'history';
  } else {
    // A removal that is repeated counts nothing, so a second try removes the templates in any case.
    delete purge.selection?.removedBefore;
    await parts.store.save(purge);
    purge.removed += await purgeHistory(parts, step);
    if (purge.removed !== removedBefore) await parts.errorGroups.removeTemplates(project);
    if (userId === undefined) return true;
    // Last, because the records say which lines are the user's.
    purge.removedRecords += await parts.records.erase(project, userId);
    return true;
  }
  return false;
}

/** Comes after the blocks, because `restore-lists` moves lines from those to the list. */
async function purgeList({ projectLogs, reader }: PurgeParts, { purge, rule, budget, stop }: PurgeStep) {
  const { project, inList } = purge;
  const log = await projectLogs.open(project);
  for await (const removed of log.remove?.(rule.candidates, (line) => rule.takes(line), budget) ?? []) {
    purge.removed += removed;
    if (stop.aborted) return false;
  }
  const { staged, openEntries, next } = await reader.directory(project);
  if (!inList || (log.remove && staged + openEntries === 0 && next <= purge.end)) return true;
  const message = `The storage of ${project} was switched, and some of its lines are between its list and its blocks. In list mode, run restore-lists. Then ask again.`;
  throw new Refusal('conflict', 'storage-changed', message);
}

/** Comes before history is purged, which still knows which of the older lines match. */
async function purgeRecords(parts: PurgeParts, step: PurgeStep): Promise<boolean> {
  const { purge, rule, directory, stop } = step;
  const { project, requestedAt, start, end } = purge;
  const older = [{ start: 0, end: directory.origin === 0 ? end : Math.max(start, directory.first) }];
  let mayMatch = false;
  for await (const numbers of matchesInHistory(parts, step, older))
    if ((mayMatch = numbers.length > 0)) break;

  const statesOf = async (numbers: readonly LineNumber[]) => {
    const states = await Promise.all(numbers.map((number) => stateInBlocks(parts, step, number)));
    const unknown = numbers.filter((_, at) => mayMatch && states[at] === 'unknown').sort((a, b) => a - b);
    const matching = new Set<LineNumber>();
    for await (const found of matchesInHistory(parts, step, rangesOf(unknown)))
      for (const number of found) matching.add(number);
    return numbers.map((number, at) => (matching.has(number) ? 'purged' : (states[at] ?? 'kept')));
  };
  // A record has few fields, so a query such as `NOT path:/health` would match them all.
  const { terms } = rule.candidates;
  const isVague = terms.length > 0 && lineMatcher({ ...EVERY_LINE, terms })(BLANK_LINE, 0);
  const isCandidate = lineMatcher(rule.candidates);
  const matches = (line: MappedLine, time: Millis) =>
    !isVague && rule.takes({ line, bytes: new Uint8Array(), position: '' }) && isCandidate(line, time);

  for await (const removed of parts.records.remove({ project, requestedAt, statesOf, matches })) {
    purge.removedRecords += removed;
    if (stop.aborted) return false;
  }
  return true;
}
