import { SECOND, type Millis } from '../../time/index.js';
import { entriesOf } from '../line/joined-entries.js';
import type { MappedLine } from '../line/mapped-line.js';
import {
  bytesOfEntries,
  EventJoiner,
  MAX_EVENT_ENTRIES,
  sizeOf,
  type PlacedEntry,
} from '../line/multiline/event-joiner.js';
import type { LineSettings } from '../line/line-settings.js';
import { BLOCK_BYTES, BLOCK_LINES } from '../storage/blocks/block.js';
import { sealMapped } from '../storage/blocks/seal-block.js';
import type { IntakeClaim, IntakeResult, OpenEvent } from './ports.js';

/** An open event is stored when its source has been silent this long: two seconds, and one poll of intake. */
export const OPEN_EVENT_SILENCE: Millis = 2200;
/** An event that keeps growing is stored after this long. */
const MAX_OPEN_EVENT_AGE: Millis = 10 * SECOND;
/** For each project. Past these, an event is stored as it is. */
export const MAX_OPEN_EVENTS = 200;
const MAX_OPEN_BYTES = 1024 * 1024;

/**
 * Joins a claim's entries into events, and seals those that are complete into a block. The result depends on the
 * claim alone, so every line gets the same number when the work is repeated after a crash.
 */
export function sealClaim(
  claim: IntakeClaim,
  settings: LineSettings,
): IntakeResult & { mapped: MappedLine[]; beforeMasks: Map<number, MappedLine> } {
  const { lines, mapped, beforeMasks, open } = readClaim(claim, settings);
  const input = { lines, mapped, arrivals: [[0, claim.claimedAt]] as const };
  const block = mapped.length > 0 ? sealMapped(claim.first, input, settings) : null;
  return { block, open, mapped, beforeMasks };
}

/** The entries and their envelopes are freed when this returns, before the block is built. */
function readClaim(claim: IntakeClaim, settings: LineSettings) {
  const joiner = new EventJoiner(settings);
  for (const { entries, firstArrival, lastArrival } of claim.open)
    joiner.addAll(entries, firstArrival, lastArrival);
  for (const line of claim.lines) joiner.addAll(pushedEntries(line), claim.claimedAt);

  const { events, open } = joiner.finish(waitingRule(claim));
  const { mapper } = joiner;
  const [lines, mapped]: [Uint8Array[], MappedLine[]] = [[], []];
  const beforeMasks = new Map<number, MappedLine>();
  for (const event of events) {
    const [bytes, line] = [bytesOfEntries(event.entries), mapper.lineOf(event.lines, claim.claimedAt)];
    const masked = mapper.mask(bytes);
    if (masked) beforeMasks.set(mapped.length, line);
    lines.push(masked ?? bytes);
    mapped.push(masked ? mapper.mapPlain(masked, claim.claimedAt) : line);
  }
  return { lines, mapped, beforeMasks, open: open.map(openEventOf) };
}

/** Cuts a claim to what one block holds, by size and by entries. The other lines stay in staging. */
export function withinBlock(claim: IntakeClaim): IntakeClaim {
  let [entries, bytes] = [0, 0];
  const fillsBlock = (line: Uint8Array) =>
    (entries += pushedEntries(line).length) >= BLOCK_LINES || (bytes += line.length) >= BLOCK_BYTES;
  const count = claim.lines.findIndex(fillsBlock) + 1;
  const fits = count === 0 || count === claim.lines.length;
  return fits ? claim : { ...claim, lines: claim.lines.slice(0, count), more: true };
}

/**
 * A pushed line can already be joined, when it comes from an export or a restore by an older release. One with more
 * entries than an event can have was not joined by us, and stays whole.
 */
function pushedEntries(line: Uint8Array): Uint8Array[] {
  const entries = entriesOf(line);
  return entries.length > MAX_EVENT_ENTRIES ? [line] : entries;
}

function waitingRule({ claimedAt, more }: IntakeClaim): (entries: readonly PlacedEntry[]) => boolean {
  // Redis's clock can be set back, and the event must not wait for it.
  const since = (entry?: PlacedEntry) => Math.abs(claimedAt - (entry?.arrivedAt ?? 0));
  let [count, bytes] = [0, 0];
  return (entries) => {
    const isSilent = !more && since(entries.at(-1)) >= OPEN_EVENT_SILENCE;
    const size = sizeOf(entries);
    const fits = count < MAX_OPEN_EVENTS && bytes + size <= MAX_OPEN_BYTES;
    if (isSilent || !fits || since(entries[0]) >= MAX_OPEN_EVENT_AGE) return false;
    count++;
    bytes += size;
    return true;
  };
}

function openEventOf(entries: readonly PlacedEntry[]): OpenEvent {
  return {
    entries: entries.map(({ bytes }) => bytes),
    firstArrival: entries[0]?.arrivedAt ?? 0,
    lastArrival: entries.at(-1)?.arrivedAt ?? 0,
  };
}
