import type { ErrorGroup, LogLine, NamedCount } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { errorGroupOf } from '../line/errors/error-group.js';
import { wireLine } from '../line/wire-line.js';
import { COUNT, type AggregateQuestion, type PartialRow } from '../query/aggregate/partial-aggregate.js';
import { TimeSteps } from '../query/aggregate/time-steps.js';
import { DERIVED } from '../query/columns/field-reader.js';
import type { Aggregation, FoundLine } from '../query/project-log.js';

const TREND_STEPS = 30;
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
  firstSeen: Millis;
  projects: Set<string>;
  instances: Map<string, number>;
  versions: Map<string, number>;
  /** By the start of a step. Steps only widen, each to a multiple of the last. */
  steps: Map<Millis, number>;
  newest?: { template: string; lastSeen: Millis; sample: LogLine };
}

/** Merges the answers to `ERROR_QUESTION` by group. */
export class ErrorTally {
  readonly steps: TimeSteps;

  private readonly groups = new Map<string, CountedGroup>();
  private isFull = false;
  private sampleBytes = 0;

  /** The trend covers `times` too. The `lists` know no arrivals, so a line of theirs is seen at its own time. */
  constructor(
    times: readonly (Millis | undefined)[],
    private readonly lists: ReadonlySet<string>,
  ) {
    this.steps = new TimeSteps(TREND_STEPS, times);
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
    const { start, step, count } = this.steps;
    const wireGroup = ({ steps, newest, ...group }: CountedGroup): ErrorGroup[] => {
      if (!newest) return [];
      const trend = new Array<number>(count).fill(0);
      for (const [time, lines] of steps)
        trend[this.steps.indexOf(time)] = (trend[this.steps.indexOf(time)] ?? 0) + lines;
      const [firstSeen, lastSeen] = [
        new Date(group.firstSeen).toISOString(),
        new Date(newest.lastSeen).toISOString(),
      ];
      const names = { instances: largestNames(group.instances), versions: largestNames(group.versions) };
      return [
        { ...group, ...newest, ...names, firstSeen, lastSeen, projects: [...group.projects].sort(), trend },
      ];
    };
    return { groups: groups.flatMap(wireGroup), trend: { start, step } };
  }

  private add({
    key: [id, project, instance = null, version = null],
    count,
    start,
    ...times
  }: PartialRow): void {
    const group = id && project && this.groupOf(id);
    if (!group) return;
    group.count += count;
    group.firstSeen = Math.min(
      group.firstSeen,
      this.lists.has(project) ? times.earliest : times.firstArrival,
    );
    group.projects.add(project);
    countName(group.instances, instance, count);
    countName(group.versions, version, count);
    group.steps.set(start, (group.steps.get(start) ?? 0) + count);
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
    const counts = {
      projects: new Set<string>(),
      instances: new Map(),
      versions: new Map(),
      steps: new Map(),
    };
    const group = { id, count: 0, firstSeen: Infinity, ...counts };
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
