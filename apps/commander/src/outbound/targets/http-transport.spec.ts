import { parseHostRules } from '@bls/domain';
import { transportContract } from '../../../../../libs/domain/src/testing/commands/transport.contract.js';
import { startTarget } from '../../../../../test/support/index.js';
import { Dialer } from './dialer.js';
import { HttpTransport } from './http-transport.js';

transportContract(new HttpTransport(), async (reply) => {
  const received = [];
  const { url, stop } = await startTarget((response, { path, headers, text }) => {
    received.push({ method: response.req.method, path, headers, body: text || undefined });
    if (reply) response.writeHead(reply.httpStatus).end(reply.text);
    else response.socket.destroy();
  });
  return { url, stop, received: () => received };
});

// The resolver is the test's own, so no name is really looked up.
describe('the dialer', () => {
  const policy = [{ setting: 'COMMAND_ALLOWED_HOSTS', rules: parseHostRules('127.0.0.1') }];
  const open = (resolve, port) =>
    new Dialer(resolve).open(new URL(`http://pod.test:${port}`), { policy }, AbortSignal.timeout(5000));
  const addresses = (...all) => all.map((address) => ({ address, family: 4 }));

  it('connects to the very address that it checked, with one look-up', async () => {
    const resolve = jest.fn(async () => addresses('127.0.0.9', '127.0.0.1'));
    const socket = await open(resolve, (await startTarget()).port);
    expect([socket.remoteAddress, resolve.mock.calls.length]).toEqual(['127.0.0.1', 1]);
    socket.destroy();
  });

  it('tells a name that leads elsewhere from one that leads nowhere', async () => {
    await expect(open(async () => addresses('127.0.0.9'), 1)).rejects.toMatchObject({
      outcome: 'address-not-allowed',
    });
    await expect(open(() => Promise.reject({ code: 'ENOTFOUND' }), 1)).rejects.toMatchObject({
      outcome: 'unknown-host',
    });
  });
});
