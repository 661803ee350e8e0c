import {
  isApplicationField,
  LOG_BASELINES,
  LOG_LEVELS,
  STAT_FORMS,
  TIMELINE_KINDS,
  type ErrorGroups,
  type LogAggregate,
  type LogDifferences,
  type LogLine,
  type LogsPage,
  type Overview,
  type ProjectList,
  type Timeline,
} from '@bls/protocol';
import { z } from 'zod';
import type { Reading } from './short-answer.js';

const when = z.string().describe('A duration ago such as 15m, or an ISO 8601 time');
const range = { from: when.default('1h'), to: when.optional() };
const texts = (about: string) => z.array(z.string()).optional().describe(about);
const limit = z.int().min(1).max(100).default(20);
const lines = {
  project: texts('Full names; all when absent'),
  ...range,
  level: z.array(z.enum(LOG_LEVELS)).optional(),
  query: z
    .string()
    .optional()
    .describe('Such as: timeout "whole words" status:>=500 pod:=web-1 (a OR b) NOT c /pattern/'),
  errorGroup: z.string().optional().describe('An id from error_groups'),
  limit,
};

const unread = ({ unfinished, missing }: Pick<LogsPage, 'unfinished' | 'missing'>) =>
  (unfinished || missing) && 'Not every line was read. Narrow the projects or the range.';
const leftOut = (count: number, what: string) =>
  count > 0 && `${count} ${what} are left out. Raise limit, or narrow the question.`;
const hintsOf = ({ hints }: Pick<LogsPage, 'hints'>) => hints?.map(({ reason }) => reason);

/** Without what a shipper adds to every line. */
function lineOf({ timestamp, project, level, message, metadata, cut }: LogLine): object {
  const fields = Object.entries(metadata).filter(
    ([name, value]) =>
      name === 'pod' ||
      isApplicationField(
        typeof value === 'object' ? `${name}.` : name,
        typeof value === 'string' ? value : '',
        { metadata },
      ),
  );
  return { timestamp, project, level, message, cut, fields: Object.fromEntries(fields) };
}

/** Every tool is one GET, so none can change anything. */
interface Tool<Answer> {
  description: string;
  path: string;
  input: z.ZodRawShape;
  /** Goes into the query, over the input. */
  fixed?: object;
  read: (answer: Answer, limit: number) => Reading;
}

const tool = <Answer>(definition: Tool<Answer>) => definition as Tool<unknown>;

export const TOOLS = {
  projects: tool<ProjectList>({
    description: 'Which projects are online, degraded or offline.',
    path: '/api/projects',
    input: {
      q: z.string().optional().describe('Text in a name, a version or a label'),
      status: texts('online, degraded, offline or idle'),
      limit,
    },
    fixed: { logOnly: true, stale: true },
    read: ({ projects, total, stale, logOnly }, most) => ({
      partial: [
        (stale || projects.some((project) => project.stale)) && 'Some statuses are only the last known.',
        logOnly?.error,
      ],
      cut: [
        leftOut(total - projects.length, 'projects'),
        leftOut((logOnly?.projects.length ?? 0) - most, 'projects with only logs'),
      ],
      projects: projects.map(
        ({ projectName, status, statusSince, labels, instances, minInstances, kubernetes, silence }) => ({
          projectName,
          status,
          statusSince,
          labels,
          silence,
          minInstances,
          online: instances.filter((instance) => instance.status === 'online').length,
          workloads: kubernetes?.workloads,
        }),
      ),
      onlyLogs: logOnly?.projects.slice(0, most).map(({ projectName }) => projectName),
    }),
  }),

  timeline: tool<Timeline | Overview>({
    description:
      'Deploys, commands, outages, errors and alerts in order of time. With no project: which projects broke, in order, which is no proof of cause.',
    path: '/api/timeline',
    input: {
      project: z.string().optional(),
      ...range,
      kind: z.array(z.enum(TIMELINE_KINDS)).optional(),
      limit,
    },
    fixed: { limit: undefined },
    read: ({ incident, caveats, events, unanswered, incomplete, ...rest }, most) => ({
      partial: [...unanswered, ...incomplete].map(({ message }) => message),
      cut: [
        leftOut(Math.max(events.length - most, 0) + ('omitted' in rest ? rest.omitted : 0), 'older events'),
        leftOut(incident.length - most, 'later entries of the incident'),
        leftOut((caveats?.length ?? 0) - most, 'caveats'),
      ],
      incident: incident.slice(0, most),
      caveats: caveats?.slice(0, most),
      events: events.slice(-most),
    }),
  }),

  logs: tool<LogsPage>({
    description: 'Log lines, newest first.',
    path: '/api/logs',
    input: {
      ...lines,
      cursor: z
        .string()
        .optional()
        .describe("The last answer's nextCursor; repeat its from and the other inputs"),
    },
    read: (page) => ({
      partial: [unread(page), page.gap && 'Some lines were removed before they were read.'],
      cut: [page.nextCursor !== null && 'Older lines may match. Pass nextCursor as cursor.'],
      hints: hintsOf(page),
      lines: page.logs.map(lineOf),
      nextCursor: page.nextCursor,
    }),
  }),

  aggregate: tool<LogAggregate>({
    description: 'Counts and measures log lines, grouped by their fields, largest first.',
    path: '/api/logs/aggregate',
    input: {
      ...lines,
      by: texts('Up to three fields, or level or project'),
      stat: texts(STAT_FORMS),
      step: z.string().optional().describe('Splits each group over time, such as 5m'),
    },
    read: (answer) => ({
      partial: [unread(answer)],
      cut: [leftOut(answer.omitted, 'smaller groups')],
      hints: hintsOf(answer),
      matched: answer.matched,
      groups: answer.groups,
    }),
  }),

  error_groups: tool<ErrorGroups>({
    description: 'Error lines in groups, largest first.',
    path: '/api/logs/errors',
    input: lines,
    read: (answer) => ({
      partial: [
        unread(answer),
        answer.listOnly.length > 0 &&
          `firstSeen reaches only as far as the lists of ${answer.listOnly.join(', ')}.`,
      ],
      cut: [leftOut(answer.totalGroups - answer.groups.length, 'smaller groups')],
      hints: hintsOf(answer),
      groups: answer.groups.map((group) => ({ ...group, trend: undefined, sample: lineOf(group.sample) })),
    }),
  }),

  differences: tool<LogDifferences>({
    description:
      'The values that matching lines have far more often than other lines. Each is a correlation, and no proof of cause.',
    path: '/api/logs/differences',
    input: {
      ...lines,
      against: z
        .enum(LOG_BASELINES)
        .optional()
        .describe('rest: the other lines of the range. before: the span just before'),
    },
    read: ({ differences, matched, baseline, ...answer }, most) => ({
      partial: [unread(answer), baseline === 0 && 'There are no lines to compare with.'],
      cut: [differences.length === most && 'There may be more. Raise limit.'],
      matched,
      baseline,
      differences,
    }),
  }),
};
