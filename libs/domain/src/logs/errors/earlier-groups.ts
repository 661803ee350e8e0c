import { TEMPLATE_VARIABLE } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import { joinVariables, messageTemplate } from '../line/errors/message-template.js';
import type { ErrorGroupStore, RecordedGroup, StoredErrorGroup } from './ports.js';

/**
 * New rules give an old error another id. Where its first line is no longer stored, the new group takes over what the
 * earlier group remembers, so that the error is not called new.
 */
export class EarlierGroups {
  /** For each project, the line before which all new groups have been compared with the earlier ones. */
  private readonly comparedTo = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly store: ErrorGroupStore) {}

  /** The stored lines run from `first` up to `next`, and all of them must have been grouped by today's rules. */
  async handOver(project: string, first: number, next: number): Promise<void> {
    const { store } = this;
    const from = this.comparedTo.get(project) ?? 0;
    if (from >= next) return;
    if (from === 0 || (await store.firstSeenSince(project, from, 0)).length > 0) {
      const earlier = await store.earlierGroups(project);
      if (earlier.length === 0) return void this.comparedTo.set(project, Infinity);
      const current = await store.firstSeenSince(project, 0, 0);
      const groups = new Map<string, RecordedGroup>();
      const done = earlier.filter((old) => {
        if (old.firstLine >= first) return true;
        const heirs = heirsOf(old, current);
        for (const { id, template, firstLine } of heirs)
          if (old.firstLine < (groups.get(id)?.firstLine ?? firstLine))
            groups.set(id, { ...old, id, template, lastLine: firstLine });
        return heirs.length > 0 || old.lastLine >= first;
      });
      const noLines = { from: 0, to: 0, arrivedSince: Number.MAX_SAFE_INTEGER };
      if (groups.size > 0) await store.record(project, { ...noLines, groups: [...groups.values()] });
      await store.forgetEarlier(
        project,
        done.map(({ id }) => id),
      );
    }
    this.comparedTo.set(project, next);
  }
}

/** The groups that began while the old one had lines, or else the first that fits it. A later one is a new error. */
function heirsOf(old: RecordedGroup, oldestFirst: readonly StoredErrorGroup[]): StoredErrorGroup[] {
  const forms = [old.template, joinVariables(messageTemplate(old.template))].map((form) =>
    form.split(TEMPLATE_VARIABLE),
  );
  if (!/\p{L}/u.test(old.template)) return [];
  return oldestFirst
    .filter(({ template }) => forms.some((parts) => fits(parts, template)))
    .filter(({ firstLine }, at) => at === 0 || firstLine <= old.lastLine);
}

/** Today's template can have text in place of a variable, and can go on with a status or a cause. */
function fits(parts: readonly string[], template: string): boolean {
  let at = 0;
  for (const [index, part] of parts.entries()) {
    const found = template.indexOf(part, at);
    if (found < 0 || (index === 0 && found > 0)) return false;
    at = found + part.length;
  }
  return parts.at(-1) === '' || /^(?:$|: | \()/.test(template.slice(at));
}
