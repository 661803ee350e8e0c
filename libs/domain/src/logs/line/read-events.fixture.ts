import { logPolicy } from '../policy.js';
import { bytesOfEntries, EventJoiner } from './multiline/event-joiner.js';
import { wireLine } from './wire-line.js';

/** The events of these entries, oldest first, as the API gives them once they are stored. */
export function readEvents(entries, fields = {}, arrivedAt = 0) {
  const joiner = new EventJoiner(
    logPolicy(fields, { storage: 'indexed', maxAge: null, maxLines: null, maxSize: null }),
  );
  joiner.addAll(
    entries.map((entry) => Buffer.from(entry)),
    arrivedAt,
  );
  return joiner.finish().events.map((event) => {
    const stored = joiner.mapper.map(bytesOfEntries(event.entries), arrivedAt);
    // A summary is made of the one, and a search reads the other.
    const plain = joiner.mapper.mapPlain(bytesOfEntries(event.entries), arrivedAt);
    expect(joiner.mapper.lineOf(event.lines, arrivedAt)).toEqual(plain);
    return { ...wireLine({ ...stored, project: 'p', position: '1', arrivedAt }), unshown: stored.unshown };
  });
}

export const readLine = (entry, fields?, arrivedAt?) =>
  readEvents([typeof entry === 'string' ? entry : JSON.stringify(entry)], fields, arrivedAt)[0];
