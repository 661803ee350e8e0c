import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { cleanUp, onCleanUp } from '../../../../test/support/index.js';
import { commandHandler } from './command-handler.js';

const secretOf = (text) => `whsec_${Buffer.from(text.padEnd(32)).toString('base64')}`;
const [SECRET, OLD_SECRET, OTHER_SECRET] = ['new', 'old', 'other'].map(secretOf);
let reload;

beforeEach(() => (reload = jest.fn(({ args }) => ({ reloaded: args }))));
afterEach(cleanUp);

/** Signed by the specification's own library. */
function signed({ secret = SECRET, at = new Date(), ...fields } = {}) {
  const command = { commandId: 'cmd-1', apiName: '/api/reload', args: ['配置'], argsText: '配置', ...fields };
  const body = JSON.stringify(command);
  const headers = {
    'webhook-id': command.commandId,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': `v1,c2hvcnQ= ${new Webhook(secret).sign(command.commandId, at, body)}`,
  };
  return { headers, body };
}

const handler = (options = { secret: [SECRET, OLD_SECRET] }) =>
  commandHandler({ '/api/reload': reload }, options);

async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onCleanUp(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return (path, request) =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`, { method: 'POST', ...request });
}

it('runs a command signed with either secret, also under a path prefix', async () => {
  const post = await listen(handler());
  const first = await post('/api/reload', signed());
  const second = await post('/orders/api/reload', signed({ commandId: 'cmd-2', secret: OLD_SECRET }));
  expect(await first.json()).toEqual({ success: true, result: { reloaded: ['配置'] } });
  expect([second.status, reload.mock.calls.length]).toEqual([200, 2]);
});

it.each([
  ['unsigned', () => ({ ...signed(), headers: {} }), 401, 'is not signed'],
  ['signed with another secret', () => signed({ secret: OTHER_SECRET }), 401, 'does not match'],
  ['changed after signing', () => ({ ...signed(), body: signed({ args: [] }).body }), 401, 'does not match'],
  ['signed long ago', () => signed({ at: new Date(Date.now() - 400_000) }), 401, 'more than 5 minutes'],
  ['without a name', () => signed({ apiName: 7 }), 400, 'commandId and apiName'],
  ['unknown', () => signed({ apiName: 'constructor' }), 404, 'Try: /api/reload'],
])('refuses a command that is %s', async (_kind, request, status, reason) => {
  expect(await handler().receive(request())).toEqual({ status, body: expect.stringContaining(reason) });
  expect(reload).not.toHaveBeenCalled();
});

it('refuses every command when its secret was left unset, unless told to allow them', async () => {
  const unsigned = { ...signed(), headers: {} };
  expect((await handler({ secret: undefined }).receive(unsigned)).status).toBe(500);
  expect((await handler({ allowUnsigned: true }).receive(unsigned)).status).toBe(200);
  expect((await handler({ allowUnsigned: true, secret: SECRET }).receive(unsigned)).status).toBe(401);
});

it('runs a repeated commandId once and gives both the same answer, a failure too', async () => {
  reload.mockRejectedValue(new Error('disk full'));
  const { receive } = handler();
  const failure = { status: 500, body: '{"success":false,"error":"disk full"}' };
  expect(await Promise.all([receive(signed()), receive(signed())])).toEqual([failure, failure]);
  expect(reload).toHaveBeenCalledTimes(1);
});

it('remembers the newest 1,000 commands and no more', async () => {
  const { receive } = handler({ allowUnsigned: true });
  const send = (id) => receive({ headers: {}, body: `{"commandId":"${id}","apiName":"/api/reload"}` });
  for (let id = 0; id <= 1000; id++) await send(id);
  await send(1);
  expect(reload).toHaveBeenCalledTimes(1001);
  await send(0);
  expect(reload).toHaveBeenCalledTimes(1002);
});

it('works as middleware behind a JSON body parser, and passes other requests on', async () => {
  const middleware = handler();
  const post = await listen(async (request, response) => {
    request.body = await json(request);
    middleware(request, response, () => response.writeHead(418).end());
  });
  expect((await post('/api/reload', signed())).status).toBe(200);
  expect((await post('/api/orders', signed())).status).toBe(418);
});

it('refuses a body over 1MB', async () => {
  const post = await listen(handler());
  expect((await post('/api/reload', signed({ argsText: 'x'.repeat(1024 * 1024) }))).status).toBe(413);
});
