import { MAX_GROUP_STEPS, type LogAggregate, type LogGroup } from '@bls/protocol';
import { invalidField, type Refusal } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import type { AggregatePlan } from './aggregate-plan.js';
import {
  addHash,
  countValues,
  hashOfValue,
  mergeValues,
  noValues,
  type DistinctValues,
} from './distinct-values.js';
import { mergeNumbers, PAGE_BUCKETS, type NumberSummary } from './number-summary.js';
import {
  idOfKey,
  noMeasures,
  type GroupKey,
  type Measures,
  type PartialAggregate,
  type PartialRow,
} from './partial-aggregate.js';

/** Estimates of what the heap spends. */
const GROUP_BYTES = 150;
const OBJECT_BYTES = 150;
const MAP_BYTES = 250;
const PAGE_BYTES = 4 * PAGE_BUCKETS + 200;

interface Group {
  key: GroupKey;
  total: Measures;
  steps: Map<Millis, Measures> | null;
  bytes: number;
}

export function tooManySteps(): Refusal {
  return invalidField(
    'step',
    'step splits a group into too many parts. Use a longer step or a shorter range.',
  );
}

/** Merges partial answers in bounded memory. When that is full, the smallest groups are dropped. */
export class GroupTable {
  bytes = 0;

  private readonly groups = new Map<string | null, Group>();
  private readonly droppedKeys = noValues();
  private matched = 0;
  private truncated = false;

  constructor(
    private readonly plan: AggregatePlan,
    private readonly maxBytes: number,
  ) {
    // With nothing to group by there is one group, also when no line matches.
    if (plan.keyNames.length === 0) this.addGroup([], noMeasures(plan.question));
  }

  merge({ matched, rows, truncated }: PartialAggregate): void {
    this.matched += matched;
    this.truncated ||= truncated;
    for (const row of rows) {
      this.add(row);
      if (this.bytes > this.maxBytes) this.dropSmallest();
    }
  }

  answer(limit: number): Pick<LogAggregate, 'groups' | 'matched' | 'omitted' | 'tooManyGroups'> {
    const ranked = this.ranked();
    const shown = ranked.slice(0, limit);
    let all = ranked.length;
    if (countValues(this.droppedKeys) > 0) {
      // A dropped group can have come back since, and must count once.
      const keys = noValues();
      mergeValues(keys, this.droppedKeys);
      for (const group of ranked) this.remember(keys, group);
      all = Math.max(countValues(keys), all);
    }
    return {
      groups: shown.flatMap((group) => this.entriesOf(group)),
      matched: this.matched,
      omitted: all - shown.length,
      tooManyGroups: this.truncated,
    };
  }

  /** The first row for a group or a step becomes its measures, which saves a copy. */
  private add(row: PartialRow): void {
    const { question } = this.plan;
    const known = this.groups.get(idOfKey(row.key));
    const group = known ?? this.addGroup(row.key, question.step === null ? row : noMeasures(question));
    if (group.total !== row) this.grow(group, mergeMeasures(group.total, row));
    if (!group.steps) return;
    const step = group.steps.get(row.start);
    if (!step && group.steps.size === MAX_GROUP_STEPS) throw tooManySteps();
    if (!step) group.steps.set(row.start, row);
    this.grow(group, step ? mergeMeasures(step, row) : bytesOf(row));
  }

  private addGroup(key: GroupKey, total: Measures): Group {
    const id = idOfKey(key);
    const group = {
      key,
      total,
      steps: this.plan.question.step === null ? null : new Map<Millis, Measures>(),
      bytes: 0,
    };
    this.groups.set(id, group);
    this.grow(group, GROUP_BYTES + (group.steps ? MAP_BYTES : 0) + 4 * (id?.length ?? 0) + bytesOf(total));
    return group;
  }

  private grow(group: Group, bytes: number): void {
    group.bytes += bytes;
    this.bytes += bytes;
  }

  private dropSmallest(): void {
    for (const group of this.ranked().slice(1).reverse()) {
      if (this.bytes <= this.maxBytes / 2) break;
      this.groups.delete(idOfKey(group.key));
      this.bytes -= group.bytes;
      this.remember(this.droppedKeys, group);
      this.truncated = true;
    }
    if (this.bytes > this.maxBytes) throw tooManySteps();
  }

  private remember(keys: DistinctValues, { key }: Group): void {
    addHash(keys, hashOfValue(JSON.stringify(key)));
  }

  /** Largest first by the first stat, then by key, so that equal lines give equal answers in any order. */
  private ranked(): Group[] {
    const [first] = this.plan.stats;
    return [...this.groups]
      .map(([id, group]) => ({ id: id ?? '\uffff', group, size: first?.valueIn(group.total) ?? -Infinity }))
      .sort((a, b) => b.size - a.size || (a.id < b.id ? -1 : 1))
      .map(({ group }) => group);
  }

  private entriesOf(group: Group): LogGroup[] {
    const { keyNames, stats } = this.plan;
    const key = Object.fromEntries(keyNames.map((name, at) => [name, group.key[at] ?? null]));
    const valuesIn = (measures: Measures) =>
      Object.fromEntries(stats.map((stat) => [stat.name, stat.valueIn(measures)]));
    if (!group.steps) return [{ key, values: valuesIn(group.total) }];
    return [...group.steps]
      .sort(([a], [b]) => a - b)
      .map(([start, step]) => ({ key, start, values: valuesIn(step) }));
  }
}

/** Gives how many bytes `into` grew by. */
export function mergeMeasures(into: Measures, other: Measures): number {
  const before = bytesOf(into);
  into.count += other.count;
  other.numbers.forEach((numbers, at) => mergeNumbers(into.numbers[at] as NumberSummary, numbers));
  other.distinct.forEach((values, at) => mergeValues(into.distinct[at] as DistinctValues, values));
  return bytesOf(into) - before;
}

export function bytesOf({ numbers, distinct }: Measures): number {
  let bytes = OBJECT_BYTES;
  for (const { buckets } of numbers)
    bytes += OBJECT_BYTES + (buckets ? MAP_BYTES + buckets.size * PAGE_BYTES : 0);
  for (const { seen } of distinct) bytes += MAP_BYTES + seen.byteLength;
  return bytes;
}
