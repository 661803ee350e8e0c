import {
  MAX_ERROR_GROUPS,
  READING_VERSION,
  type ErrorGroupStore,
  type GroupedLines,
  type GroupingProgress,
  type RecordedGroup,
  type StoredErrorGroup,
} from '../../logs/index.js';
import type { Millis } from '../../time/index.js';

interface ProjectGroups {
  rules: number;
  groups: Map<string, RecordedGroup>;
  earlier: Map<string, RecordedGroup>;
  ranges: Pick<GroupedLines, 'from' | 'to' | 'arrivedSince'>[];
}

export class InMemoryErrorGroups implements ErrorGroupStore {
  rules = READING_VERSION;

  private readonly removals = new Map<string, number>();
  private readonly projects = new Map<string, ProjectGroups>();

  record(project: string, { groups: added, ...range }: GroupedLines): Promise<void> {
    const { groups, earlier, ranges } = this.of(project);
    for (const group of added) {
      const known = groups.get(group.id) ?? earlier.get(group.id) ?? group;
      earlier.delete(group.id);
      const first = group.firstLine < known.firstLine ? group : known;
      const lastLine = Math.max(known.lastLine, group.lastLine);
      groups.set(group.id, { ...first, template: first.template || group.template, lastLine });
    }
    const unseenLongest = [...groups.values()]
      .sort((a, b) => b.lastLine - a.lastLine)
      .slice(MAX_ERROR_GROUPS);
    for (const { id } of unseenLongest) groups.delete(id);
    ranges.push(range);
    return Promise.resolve();
  }

  progress(project: string): Promise<GroupingProgress> {
    const ranges = this.of(project).ranges.toSorted((a, b) => a.from - b.from);
    const through = ranges.reduce((end, { from, to }) => (from <= end ? Math.max(end, to) : end), 0);
    return Promise.resolve({
      through,
      resumesAt: ranges.find(({ from }) => from > through)?.from ?? null,
      firstArrival: ranges.length === 0 ? null : Math.min(...ranges.map(({ arrivedSince }) => arrivedSince)),
    });
  }

  find(project: string, ids: readonly string[]): Promise<StoredErrorGroup[]> {
    return Promise.resolve(ids.flatMap((id) => this.of(project).groups.get(id) ?? []));
  }

  firstSeenSince(project: string, line: number, time: Millis): Promise<StoredErrorGroup[]> {
    const all = [...this.of(project).groups.values()].sort((a, b) => a.firstLine - b.firstLine);
    return Promise.resolve(all.filter(({ firstLine, firstSeen }) => firstLine >= line && firstSeen >= time));
  }

  earlierGroups(project: string): Promise<RecordedGroup[]> {
    return Promise.resolve([...this.of(project).earlier.values()]);
  }

  forgetEarlier(project: string, ids: readonly string[]): Promise<void> {
    for (const id of ids) this.of(project).earlier.delete(id);
    return Promise.resolve();
  }

  templateRemovals(): Promise<{ project: string; at: number }[]> {
    return Promise.resolve([...this.removals].map(([project, at]) => ({ project, at })));
  }

  removeTemplates(project: string): Promise<void> {
    this.removals.set(project, Date.now());
    const { groups, earlier } = this.of(project);
    for (const group of [...groups.values(), ...earlier.values()]) group.template = '';
    return Promise.resolve();
  }

  private of(project: string): ProjectGroups {
    const known = this.projects.get(project);
    if (known?.rules === this.rules) return known;
    const earlier = new Map([...(known?.earlier ?? []), ...(known?.groups ?? [])]);
    const ranges = known?.ranges.map(({ arrivedSince }) => ({ from: 0, to: 0, arrivedSince })) ?? [];
    const fresh: ProjectGroups = { rules: this.rules, groups: new Map(), earlier, ranges };
    this.projects.set(project, fresh);
    return fresh;
  }
}
