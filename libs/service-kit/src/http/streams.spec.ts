import { once } from 'node:events';
import { connect } from 'node:net';
import { ADMIN_TOKEN, onCleanUp, startRedis, waitFor } from '../../../../test/support/index.js';
import { serveEcho } from '../runtime/echo-service.fixture.js';

let api;
beforeAll(async () => (api = await serveEcho((await startRedis()).env)));
afterEach(() => jest.useRealTimers());

/** A viewer that takes the first bytes and then no more. */
async function viewer(path) {
  const socket = connect(Number(new URL(api.url).port), '127.0.0.1');
  onCleanUp(() => socket.destroy());
  socket.write(`GET ${path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ${ADMIN_TOKEN}\r\n\r\n`);
  await once(socket, 'readable');
  return socket;
}

const openStreams = async () => Number(/^bls_open_streams (\d+)/m.exec((await api.get('/metrics')).text)[1]);

it('disconnects a viewer who takes nothing for 30 s, and keeps one who has nothing to take', async () => {
  jest.useFakeTimers({
    advanceTimers: true,
    doNotFake: ['Date', 'nextTick', 'queueMicrotask', 'setImmediate'],
  });
  const quiet = await viewer('/api/events');
  await viewer('/api/flood');
  expect(await openStreams()).toBe(2);

  await waitFor(async () => {
    jest.advanceTimersByTime(30_000);
    expect(await openStreams()).toBe(1);
  });
  quiet.destroy();
  await waitFor(async () => (await openStreams()) === 0);
});

it('refuses a stream past 5,000, and serves one again when a viewer leaves', async () => {
  const viewers = [];
  while (viewers.length < 5000)
    viewers.push(...(await Promise.all(Array.from({ length: 250 }, () => viewer('/api/events')))));

  const { body, headers } = await api.get('/api/events');
  expect(body).toMatchObject({ status: 503, code: 'too-many-streams' });
  expect(headers.get('retry-after')).toBe('5');

  viewers[0].destroy();
  await waitFor(async () => (await api.stream('/api/events')).status === 200);
});
