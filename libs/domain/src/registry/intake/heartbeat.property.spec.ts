import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { RegistryState } from '../state/registry-state.js';
import { foldPage } from './fold.js';
import { parseHeartbeat } from './heartbeat.js';

const NOW = Date.parse('2026-03-01T08:00:00Z');
const policy = {
  of: () => ({ offlineAfter: 30_000 }),
  maxProjects: 10,
  maxInstances: 100,
  maxInstancesPerProject: 10,
};

it('reads any entry as a heartbeat that reads the same again, or gives a reason', () => {
  const any = (usual) => fc.oneof(usual, fc.jsonValue());
  const fields = fc.record(
    {
      projectName: any(fc.string()),
      lastActiveAt: any(fc.double()),
      apiBaseUrl: any(fc.webUrl()),
      instanceId: any(fc.string()),
      metadata: fc.jsonValue(),
      stopping: fc.jsonValue(),
    },
    { requiredKeys: ['projectName', 'lastActiveAt'] },
  );
  const holds = (entry) => {
    const reading = parseHeartbeat(entry);
    if (!reading.ok) return expect(reading.reason).toMatch(/\w/);
    const { lastActiveAt, ...rest } = reading.heartbeat;
    expect(Number.isSafeInteger(lastActiveAt)).toBe(true);
    expect(parseHeartbeat(JSON.stringify(reading.heartbeat)).heartbeat).toMatchObject(
      JSON.parse(JSON.stringify(rest)),
    );
  };
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.json(),
        fields.map((each) => JSON.stringify(each)),
      ),
      holds,
    ),
    fuzz(),
  );
});

it('changes nothing when it folds the same entries again', () => {
  const beat = fc
    .record({
      projectName: fc.constantFrom('a', 'b'),
      instanceId: fc.constantFrom('1', '2'),
      offset: fc.integer({ min: -90_000, max: 90_000 }),
    })
    .map(({ offset, ...rest }) => JSON.stringify({ ...rest, lastActiveAt: NOW + offset }));
  const holds = (entries, live) => {
    const state = new RegistryState(policy);
    foldPage(state, { now: NOW, entries, repeated: 0, pushedAtHead: 0 }, live);
    state.apply(state.takeUncommitted());
    foldPage(state, { now: NOW + 5000, entries, repeated: entries.length, pushedAtHead: 0 }, live);
    expect(state.takeUncommitted()).toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.oneof(beat, fc.constant('not JSON'))), fc.boolean(), holds), fuzz());
});

it('refuses an entry past 16 KB, and leaves out metadata past its limits', () => {
  const entry = (metadata) => JSON.stringify({ projectName: 'a', lastActiveAt: NOW, metadata });
  expect(parseHeartbeat(entry({ text: 'x'.repeat(17_000) })).reason).toContain('longer than 16384');
  expect(parseHeartbeat(entry({ text: 'x'.repeat(1100) })).heartbeat.metadata).toHaveProperty('omitted');
});
