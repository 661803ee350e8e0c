import { logPolicy } from '../policy.js';
import { bytesOfEntries, EventJoiner } from './multiline/event-joiner.js';
import { packLines } from './packed-lines.js';
import { wireLine } from './wire-line.js';

/** The events of these entries, oldest first, as the API gives them once they are stored. */
export function readEvents(entries, fields = {}) {
  const joiner = new EventJoiner(logPolicy(fields, { zone: 'UTC' }));
  const lines = packLines(entries.map((entry) => Buffer.from(entry)));
  entries.forEach((_, index) => joiner.add(lines, index, 0));
  return joiner.finish().events.map((event) => {
    const stored = joiner.mapper.map(bytesOfEntries(event.entries));
    // A summary is made of the one, and a search reads the other.
    expect(joiner.mapper.lineOf(event.lines)).toEqual(joiner.mapper.mapPlain(bytesOfEntries(event.entries)));
    return { ...wireLine({ ...stored, project: 'p', position: '1', arrivedAt: 0 }), unshown: stored.unshown };
  });
}

export const readLine = (entry, fields?) =>
  readEvents([typeof entry === 'string' ? entry : JSON.stringify(entry)], fields)[0];
