import { iso, type ErrorGroup, type LogLine, type NamedCount } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { errorGroupOf } from '../line/errors/error-group.js';
import { wireLine } from '../line/wire-line.js';
import { COUNT, type AggregateQuestion, type PartialRow } from '../query/aggregate/partial-aggregate.js';
import { TimeSteps } from '../query/aggregate/time-steps.js';
import { DERIVED } from '../query/columns/field-reader.js';
import type { Aggregation, FoundLine } from '../query/project-log.js';
import type { StepCount } from './onset.js';

const TREND_STEPS = 30;
const ONSET_STEPS = 720;
const NAMES_SHOWN = 20;
const NAMES_COUNTED = 200;
const MAX_NAME_LENGTH = 200;
/** For one question. Lines of further groups are left out, and the answer says so. */
const MAX_COUNTED_GROUPS = 5000;
const MAX_SAMPLE_BYTES = 16 * 1024 * 1024;

export const ERROR_QUESTION: AggregateQuestion = {
  ...COUNT,
  by: [DERIVED.errorGroup, 'project', DERIVED.instance, DERIVED.version],
  times: true,
  samples: true,
  undatedAsNow: true,
};

export interface CountedGroup {
  id: string;
  count: number;
  /** When each project first saw it. */
  projects: Map<string, Millis>;
  latest: Millis;
  onset?: Millis | null;
  instances: Map<string, number>;
  versions: Map<string, number>;
  /** By the start of a step. Steps only widen, each to a multiple of the last. */
  steps: Map<Millis, StepCount>;
  newest?: { template: string; lastSeen: Millis; sample: LogLine };
}

/** Merges the answers to `ERROR_QUESTION` by group. */
export class ErrorTally {
  readonly steps: TimeSteps;

  private readonly groups = new Map<string, CountedGroup>();
  private isFull = false;
  private sampleBytes = 0;

  /** The trend covers the `range` too. The `lists` know no arrivals, so a line of theirs is seen at its own time. */
  constructor(
    private readonly range: readonly [from?: Millis, to?: Millis],
    private readonly lists: ReadonlySet<string>,
    forOnsets: boolean,
  ) {
    this.steps = new TimeSteps(forOnsets ? ONSET_STEPS : TREND_STEPS, range);
  }

  get size(): number {
    return this.groups.size;
  }

  /** A group has no sample when its lines were removed while they were being read. */
  get isWhole(): boolean {
    return !this.isFull && [...this.groups.values()].every(({ newest }) => newest);
  }

  readonly merge: Aggregation['merge'] = (partials, samples) => {
    for (const { rows, truncated } of partials) {
      this.isFull ||= truncated;
      for (const row of rows) this.add(row);
    }
    for (const found of samples) this.addSample(found);
  };

  largest(limit: number): CountedGroup[] {
    return [...this.groups.values()]
      .sort((a, b) => b.count - a.count || (a.id < b.id ? -1 : 1))
      .slice(0, limit);
  }

  wire(groups: readonly CountedGroup[]): { groups: ErrorGroup[]; trend: { start: Millis; step: Millis } } {
    const trendSteps = this.steps.atMost(TREND_STEPS);
    const { start, step, count } = trendSteps;
    const [from = -Infinity, to = Infinity] = this.range;
    const wireGroup = ({ steps, newest, latest, onset, ...group }: CountedGroup): ErrorGroup[] => {
      if (!newest) return [];
      const trend = new Array<number>(count).fill(0);
      for (const [time, { count: lines }] of steps)
        trend[trendSteps.indexOf(time)] = (trend[trendSteps.indexOf(time)] ?? 0) + lines;
      const projects = [...group.projects.keys()].sort();
      const seenIn = (project: string) => ({ project, firstSeen: iso(group.projects.get(project) ?? 0) });
      const times = {
        firstSeen: iso(Math.min(...group.projects.values())),
        firstSeenIn: projects.map(seenIn),
        lastSeen: iso(newest.lastSeen >= from && newest.lastSeen <= to ? newest.lastSeen : latest),
        onset: typeof onset === 'number' ? iso(onset) : onset,
      };
      const names = { instances: largestNames(group.instances), versions: largestNames(group.versions) };
      return [{ ...group, ...newest, ...names, ...times, projects, trend }];
    };
    return { groups: groups.flatMap(wireGroup), trend: { start, step } };
  }

  private add({ key, count, start, ...times }: PartialRow): void {
    const [id, project, instance = null, version = null] = key;
    const group = id && project && this.groupOf(id);
    if (!group) return;
    group.count += count;
    const seen = this.lists.has(project) ? times.earliest : times.firstArrival;
    group.projects.set(project, Math.min(group.projects.get(project) ?? seen, seen));
    group.latest = Math.max(group.latest, times.latest);
    countName(group.instances, instance, count);
    countName(group.versions, version, count);
    const step = group.steps.get(start) ?? { count: 0, earliest: Infinity };
    group.steps.set(start, { count: step.count + count, earliest: Math.min(step.earliest, times.earliest) });
  }

  private addSample({ line, bytes, sortTime }: FoundLine): void {
    const name = errorGroupOf(line);
    const group = name && this.groups.get(name.id);
    if (!group) return;
    const { newest } = group;
    // Threads answer in any order, and lines that arrived together have one time.
    const isNewer =
      !newest || sortTime > newest.lastSeen || (sortTime === newest.lastSeen && isAfter(line, newest.sample));
    if (!newest) this.sampleBytes += bytes.length;
    if (isNewer) group.newest = { template: name.template, lastSeen: sortTime, sample: wireLine(line) };
  }

  /** Undefined when there is no room for another group. */
  private groupOf(id: string): CountedGroup | undefined {
    if (this.groups.has(id)) return this.groups.get(id);
    this.isFull ||= this.groups.size >= MAX_COUNTED_GROUPS || this.sampleBytes >= MAX_SAMPLE_BYTES;
    if (this.isFull) return undefined;
    const counts = { projects: new Map(), instances: new Map(), versions: new Map(), steps: new Map() };
    const group = { id, count: 0, latest: -Infinity, ...counts };
    this.groups.set(id, group);
    return group;
  }
}

function isAfter(line: Pick<LogLine, 'project' | 'position'>, other: LogLine): boolean {
  return line.project === other.project && parseInt(line.position, 36) > parseInt(other.position, 36);
}

function countName(counts: Map<string, number>, name: string | null, lines: number): void {
  if (name === null || name.length > MAX_NAME_LENGTH) return;
  if (counts.size < NAMES_COUNTED || counts.has(name)) counts.set(name, (counts.get(name) ?? 0) + lines);
}

function largestNames(counts: Map<string, number>): NamedCount[] {
  return Array.from(counts, ([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name))
    .slice(0, NAMES_SHOWN);
}
