import { type Span, type LogHistogram, overlaps } from '@bls/protocol';
import { once, sumBy } from 'es-toolkit';
import { type Millis, SECOND } from '../../time/index.js';
import type { TimelineSources } from '../ports.js';
import { surgeSearchSpan, SURGE_BUCKETS } from './error-surges.js';
import { imageSearchSpan } from './image-deploys.js';
import { readCommands } from './view-commands.js';

const VIEW_BUCKETS = 60;
const SHARED_BUCKETS = 240;
const MOST_NEW_ERRORS = 100;

export type ViewFacts = ReturnType<typeof viewFacts>;

/** Asks each question about a view once, of the `only` project or of all, and hands out each project's part. */
export function viewFacts(sources: TimelineSources, only: string | undefined, view: Span, now: Millis) {
  const wider = surgeSearchSpan(view, now);
  const stats = once(() => sources.logStats(only));
  const newErrors = () => sources.newErrors(only, { ...view, to: view.to + 1 }, MOST_NEW_ERRORS);
  const withNewImages = once(() => sources.projectsWithNewImages(imageSearchSpan(view)));
  const commands = once(() => readCommands(sources, only, view));
  const length = Math.ceil((wider.to - wider.from) / (SHARED_BUCKETS - 1) / SECOND) * SECOND;
  const sparklines = once(() => sources.sparklines(wider.to, length, SHARED_BUCKETS));
  const sparklineOf = byProject(async () => (await sparklines()).projects);

  /** The lines of the view, and of the wider span in which its surges are looked for. */
  async function histograms(project: string): Promise<[LogHistogram, LogHistogram]> {
    if (only !== undefined)
      return Promise.all([
        sources.histogram(only, view, VIEW_BUCKETS),
        sources.histogram(only, wider, SURGE_BUCKETS),
      ]);
    const { start, step } = await sparklines();
    const { totals = [], errors = [], unfinished = false } = (await sparklineOf(project)) ?? {};
    const all = totals.map((lines, at) => {
      const error = errors[at] ?? 0;
      return { start: start + at * step, debug: 0, info: lines - error, warn: 0, error };
    });
    const within = (span: Span) => {
      const buckets = all.filter((bucket) => overlaps({ from: bucket.start, to: bucket.start + step }, span));
      return { step, buckets, total: sumBy(buckets, ({ info, error }) => info + error), unfinished };
    };
    return [within(view), within(wider)];
  }

  return {
    view,
    now,
    stats,
    histograms,
    commandsOf: async (project: string) => (await commands())(project),
    statsOf: byProject(stats),
    newErrorsOf: byProject(newErrors),
    mayHaveNewImages: async (project: string) =>
      only !== undefined || (await withNewImages())?.includes(project) !== false,
  };
}

function byProject<T extends { project: string }>(ask: () => Promise<T[]>) {
  const all = once(async () => new Map((await ask()).map((each) => [each.project, each])));
  return async (project: string) => (await all()).get(project);
}
