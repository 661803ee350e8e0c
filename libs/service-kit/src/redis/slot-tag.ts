import slotOf from 'cluster-key-slot';

const SLOTS = 16384;
let tags: string[] | undefined;

/**
 * A hash tag, braces included, that puts a key in the same cluster slot as `key`. It must be the first
 * brace pair of that key. Stored keys contain these tags, so the search order below cannot change.
 */
export function slotTag(key: string): string {
  tags ??= firstTagOfEachSlot();
  return `{${tags[slotOf(key)]}}`;
}

function firstTagOfEachSlot(): string[] {
  const found = new Array<string>(SLOTS);
  for (let candidate = 0, missing = SLOTS; missing > 0; candidate++) {
    const tag = candidate.toString(36);
    const slot = slotOf(tag);
    if (found[slot] !== undefined) continue;
    found[slot] = tag;
    missing--;
  }
  return found;
}
