import type { ProjectLogStats, StatusSpan } from '@bls/protocol';
import { sum } from 'es-toolkit';
import { groupedBy } from '../../text/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import type { TimelineSources } from '../ports.js';
import { findSurges, observedBuckets, onsetIn, type Surge, SURGE_BUCKETS } from './error-surges.js';
import type { ViewFacts } from './view-facts.js';

/** Each costs two more requests, so only the latest surges get an exact start and a sample. */
const MOST_SAMPLED = 4;
/** A busy project always has some lines waiting. They matter once intake has stored none for this long. */
const INTAKE_DELAY = 10 * SECOND;

/** Counts a project's lines in and around a view, and finds the surges of errors that touch the view. */
export async function readLogFacts(
  sources: TimelineSources,
  facts: ViewFacts,
  project: string,
  statuses?: StatusSpan[],
) {
  const { view, now } = facts;
  const [[histogram, wider], stats] = await Promise.all([facts.histograms(project), facts.statsOf(project)]);
  const unfinished = histogram.unfinished || wider.unfinished;
  // The buckets that an unfinished count did not reach are empty too.
  const storedSince = unfinished ? Infinity : storedSinceIn(stats);
  const lastStored = stats?.newestAt ? Date.parse(stats.newestAt) : 0;
  const waiting = now - lastStored < INTAKE_DELAY ? 0 : (stats?.backlog ?? 0);

  const { step, buckets } = wider;
  const found = findSurges(observedBuckets(wider, statuses, storedSince), step).filter(
    ({ from, to }) => from <= view.to && to >= view.from,
  );
  const surges = await Promise.all(
    found.map(async (surge, index) => {
      const { from, to, errors, startKnown } = surge;
      const start =
        index >= found.length - MOST_SAMPLED && (await readStart(sources, project, surge, step, now));
      return { from, to, errors, startKnown, ...start };
    }),
  );
  // While lines wait for intake, the lack of errors after the last stored line says nothing.
  const countedTo = Math.min((buckets.at(-1)?.start ?? 0) + step, waiting > 0 ? lastStored : Infinity);
  const surgesEndedBy = countedTo - Math.max(3 * step, 10 * SECOND);
  return { histogram, surges, surgesEndedBy, storedSince, waiting, unfinished };
}

/** Producers trim their own lists and report nothing, so a list is known only from its oldest line. */
function storedSinceIn(stats: ProjectLogStats | undefined): Millis {
  if (!stats || (stats.storage === 'indexed' && sum(Object.values(stats.removed)) === 0)) return 0;
  return stats.oldestAt ? Date.parse(stats.oldestAt) : Infinity;
}

/** Finds a surge's start more exactly than its buckets can, and the commonest message of its first errors. */
async function readStart(sources: TimelineSources, project: string, surge: Surge, step: Millis, now: Millis) {
  const to = Math.max(Math.min(surge.from + 2 * step, surge.to, now), surge.from);
  const fine = await sources.histogram(project, { from: Math.max(0, surge.from - step), to }, SURGE_BUCKETS);
  const [usualRate, surgeRate] = [surge.usual / step, surge.errors / (surge.to - surge.from)];
  const from = onsetIn(fine, (usualRate + surgeRate) / 2) ?? surge.from;
  const messages = await sources.errorMessages(project, { from, to });
  const alike = groupedBy(messages, (message) => message.slice(0, 80).replace(/\d+/g, ''));
  const [commonest] = [...alike.values()].sort((a, b) => b.length - a.length);
  return { from, sample: commonest?.[0] };
}
