import { ApiFailure } from './failure.js';
import { viewState } from './view-state.js';

const refusal = (status) => new ApiFailure('/api/logs', { status, detail: 'No.' });
const noAnswer = new ApiFailure('/api/logs');

it.each([
  [{}, { loading: true, current: false }],
  [{ data: [1] }, { loading: false, current: true }],
  [{ data: [] }, { loading: false, current: true }],
  [{ failure: noAnswer }, { loading: false, current: false }],
  [
    { data: [1], failure: refusal(503) },
    { data: [1], current: false },
  ],
  [
    { data: [1], stale: true },
    { data: [1], current: false },
  ],
  [
    { data: [], failure: noAnswer },
    { data: [], current: false },
  ],
  [{ failure: refusal(403) }, { loading: false, current: false }],
])('is current only after an answer about the present: %j', (report, state) => {
  expect(viewState(report)).toMatchObject(state);
});

it.each([401, 403])('drops the data that it held after a %i', (status) => {
  expect(viewState({ data: [1], failure: refusal(status) }).data).toBeUndefined();
});

it('repeats a read only when the cause can go away', () => {
  const repeated = [400, 401, 403, 404, 409, 410, 429, 503].filter((status) => refusal(status).mayClear);
  expect([repeated, noAnswer.mayClear]).toEqual([[409, 429, 503], true]);
});

it.each([
  ['/api/records/line', 'logs'],
  ['/api/projects/migrate', 'commander'],
  ['/api/projects', 'registry'],
])('names the service behind %s', (path, service) => {
  expect(new ApiFailure(path).service).toBe(service);
});
