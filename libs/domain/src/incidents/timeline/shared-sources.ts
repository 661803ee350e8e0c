import { overlaps, type LogHistogram, type ProjectLogStats, type Span } from '@bls/protocol';
import { sum } from 'es-toolkit';
import { SECOND, type Millis } from '../../time/index.js';
import { surgeSearchSpan } from './error-surges.js';
import type { OverviewSources, TimelineSources } from './ports.js';

const BUCKETS = 240;

/** Answers each project's questions about one view from a single request for all projects. */
export function sharedSources(
  sources: OverviewSources,
  view: Span,
  now: Millis,
  stats: Promise<ProjectLogStats[]>,
): TimelineSources {
  const answers = new Map<string, Promise<unknown>>();
  const once = <T>(name: string, ask: () => Promise<T>) =>
    (answers.get(name) ?? answers.set(name, ask()).get(name)) as Promise<T>;
  const wider = surgeSearchSpan(view, now);
  const isShared = (span: Span) => [view, wider].some(({ from, to }) => from === span.from && to === span.to);
  return {
    logStats: async (project) => (await stats).find((each) => each.project === project),
    errorMessages: (project, span) => sources.errorMessages(project, span),
    async histogram(project, span, most): Promise<LogHistogram> {
      if (!isShared(span)) return sources.histogram(project, span, most);
      const length = Math.ceil((wider.to - wider.from) / (BUCKETS - 1) / SECOND) * SECOND;
      const { start, step, projects } = await once('counts', () =>
        sources.sparklines(wider.to, length, BUCKETS),
      );
      const counted = projects.find((each) => each.project === project);
      const { totals = [], errors = [], unfinished = false } = counted ?? {};
      const buckets = totals
        .map((lines, at) => {
          const error = errors[at] ?? 0;
          return { start: start + at * step, debug: 0, info: lines - error, warn: 0, error };
        })
        .filter((bucket) => overlaps({ from: bucket.start, to: bucket.start + step }, span));
      return { step, buckets, total: sum(buckets.map(({ info, error }) => info + error)), unfinished };
    },
    async newErrors(project, since, limit) {
      const all = await once('errors', () => sources.allNewErrors(since, limit));
      return all.find((each) => each.project === project) ?? { project, groups: [], total: 0, behind: false };
    },
    async images(project, span, step) {
      const changed = await once('images', () => sources.projectsWithNewImages(span));
      return changed?.includes(project) === false ? [] : sources.images(project, span, step);
    },
    async commands(project, span) {
      const { commands, more } = await once('commands', () => sources.commands(undefined, span));
      if (more) return sources.commands(project, span);
      return { commands: commands.filter(({ projectName }) => projectName === project), more };
    },
  };
}
