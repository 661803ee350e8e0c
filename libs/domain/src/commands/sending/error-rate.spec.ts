import { judgeErrors } from './error-rate.js';

const plan = { baselineMs: 300_000, errorFactor: 2, minErrors: 5 };
const targets = ['a', 'b'].map((name, batch) => ({
  apiBaseUrl: `http://${name}.svc`,
  instances: [name],
  batch,
}));
const counts = (errorsOf) => {
  const instances = Object.entries(errorsOf).map(([instance, errors]) => ({
    instance,
    errors,
    total: errors + 10,
  }));
  const sum = (figure) => instances.reduce((total, each) => total + each[figure], 0);
  return { instances, errors: sum('errors'), total: sum('total') };
};
const judge = (before, since, project = null) =>
  judgeErrors(
    {
      before: counts(before),
      recent: { periods: [counts({})], length: 1000 },
      since: counts(since),
      length: 30_000,
      targets,
      batch: 0,
      project,
    },
    plan,
  );

it('passes errors at their usual rate, and a handful more in a quiet project', () => {
  expect(judge({ a: 1000, b: 1000 }, { a: 150, b: 100 }).verdict).toBe('passed');
  expect(judge({ a: 0 }, { a: 4 }).verdict).toBe('passed');
});

it('sees one bad pod that the whole project would hide', () => {
  expect(judge({ a: 10, b: 10_000 }, { a: 30, b: 1000 })).toMatchObject({
    verdict: 'errors-rose',
    instance: 'a',
    expectedErrors: 1,
  });
});

it('says that it saw no traffic when only other batches logged', () => {
  expect(judge({ a: 0, b: 0 }, { b: 0 }).verdict).toBe('no-traffic');
});

describe('lines whose pod name is no instanceId', () => {
  it('halt on their errors', () => {
    expect(judge({ 'web-x7k': 0 }, { 'web-x7k': 50 })).toMatchObject({
      verdict: 'errors-rose',
      instance: 'web-x7k',
    });
  });

  it('count as traffic, with a note, also when other lines name another target', () => {
    expect(judge({ b: 0 }, { 'web-x7k': 0, b: 0 })).toMatchObject({
      verdict: 'passed',
      message: expect.stringContaining('not known which'),
    });
  });

  it("are told apart by the pod name in a heartbeat's metadata", () => {
    const instances = [{ instanceId: 'a', apiBaseUrl: 'http://a.svc', metadata: { podName: 'web-x7k' } }];
    expect(judge({ 'web-x7k': 0 }, { 'web-q2m': 0 }, { instances }).verdict).toBe('no-traffic');
  });
});
