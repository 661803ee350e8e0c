import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { cleanUp, onCleanUp } from '../../../../test/support/index.js';
import { createProducer } from '../index.js';

afterEach(cleanUp);

/** A producer, and a stand-in console that gives these statuses in turn, then 202. */
async function startWith(statuses, options = {}) {
  const [requests, faults] = [[], []];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, ...request.headers, body: await text(request) });
    const status = statuses.shift() ?? 202;
    if (status === 'silence') return;
    response.writeHead(status, { 'content-type': 'application/problem+json', location: '/sign-in' });
    response.end('{"detail":"The reason."}');
  }).listen(0, '127.0.0.1');
  onCleanUp(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const producer = createProducer({
    projectName: 'a&b/用户',
    url: `http://127.0.0.1:${server.address().port}/console/`,
    token: 'secret\n',
    heartbeats: false,
    handleSignals: false,
    timeoutMs: 20_000,
    onError: ({ message }) => faults.push(message),
    ...options,
  });
  onCleanUp(() => producer.close());
  return { producer, requests, faults };
}

it.each([503, 429, 401, 302, 200])('sends a batch again, unchanged, after a %i', async (status) => {
  const { producer, requests, faults } = await startWith([status]);
  producer.info('kept');
  expect(await producer.flush()).toBe(true);
  expect(requests).toEqual([requests[0], requests[0]]);
  expect(requests[0]).toMatchObject({
    url: '/console/api/logs?project=a%26b%2F%E7%94%A8%E6%88%B7',
    authorization: 'Bearer secret',
    'idempotency-key': expect.any(String),
  });
  expect(faults).toEqual([expect.stringContaining(`answered ${status}: The reason.`)]);
});

it('drops a batch that can never be accepted, goes on, and says so in the log', async () => {
  const { producer, requests } = await startWith([413]);
  producer.info('refused');
  await producer.flush();
  producer.info('next');
  await producer.close();
  expect(requests.map(({ body }) => JSON.parse(body).message)).toEqual([
    'refused',
    'next',
    'Dropped 1 log lines that could not be sent',
  ]);
});

it('gives up on closing when the console never answers', async () => {
  const { producer } = await startWith(Array(20).fill('silence'), { timeoutMs: 200 });
  producer.info('lost');
  expect(await producer.flush()).toBe(false);
  await producer.close();
  expect(producer.stats()).toEqual({ sent: 0, waiting: 0, dropped: 1 });
});
