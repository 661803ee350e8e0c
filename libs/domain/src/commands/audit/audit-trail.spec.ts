import { idOf, storedCommand } from '../../testing/commands/audit-store.contract.js';
import {
  admin,
  ann,
  bo,
  commander,
  listed,
  person,
  refusalOf,
} from '../../testing/commands/commander.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';
import { exportAudit } from './export.js';

async function idsIn(trail, filter, limit = 1, caller = admin) {
  const ids = [];
  for (let cursor; cursor !== null;) {
    const page = await trail.page(caller, filter, limit, cursor);
    ids.push(...page.commands.map(({ commandId }) => commandId));
    cursor = page.nextCursor;
  }
  return ids;
}

it('finds by time every entry that was open in the span, and no other', async () => {
  const { send, decisions, trail, timer, pods } = commander(1, {
    catalog: [listed('/api/refund', { approval: true })],
  });
  const [approved, waiting, rejected] = await Promise.all(
    [1, 2, 3].map(() => send({ apiName: '/api/refund' })),
  );
  timer.time += 10 * MINUTE;
  await decisions.reject(bo, rejected.commandId);
  timer.time += 10 * MINUTE;
  await send({});
  pods[0].onCommand(() => timer.pause(5 * SECOND).then(() => 200));
  const slow = await send({});
  const from = timer.now();
  await decisions.approve(bo, approved.commandId, approved.approval.digest);
  const inside = await send({});
  const to = timer.now() - 1;
  await send({});
  for (const limit of [1, 50])
    expect(await idsIn(trail, { from, to }, limit)).toEqual(
      [inside, slow, waiting, approved].map(({ commandId }) => commandId),
    );
  expect(await refusalOf(trail.page(admin, { from: to, to: from }, 1))).toBe('invalid-request');
  expect(await idsIn(trail, { from: to + HOUR })).toEqual([waiting.commandId]);
});

it('pages by person and status, within the projects that the caller may read', async () => {
  const { send, trail, pods } = commander();
  const [first, , second] = [await send({}, bo), await send({}, ann), await send({}, bo)];
  pods[0].onCommand(() => 500);
  await send({}, bo);
  expect(await idsIn(trail, { requestedBy: ' BO', status: ['succeeded'], project: ['shop'] })).toEqual([
    second.commandId,
    first.commandId,
  ]);
  const outsider = person('eve', 'viewer', { grants: [{ role: 'viewer', projects: ['other'] }] });
  expect([
    await idsIn(trail, {}, 9, outsider),
    await refusalOf(trail.get(outsider, first.commandId)),
  ]).toEqual([[], 'unknown-command']);
});

it.each([
  [4 * 1024 * 1024, [4]],
  [4 * 1024 * 1024 + 1, [3, 1]],
])('pages four entries of %i bytes in all as %j', async (bytes, lengths) => {
  const { store, trail } = commander();
  for (const n of [1, 2, 3])
    await store.write({ record: storedCommand(n, { reason: 'x'.repeat(1_000_000) }), due: 'never' });
  const previous = storedCommand(0, { reason: '' });
  await store.write({ record: previous, due: 'never' });
  const reason = 'x'.repeat(bytes - (await store.usage()).bytes);
  await store.write({ record: storedCommand(0, { reason }), previous, due: 'never' });
  const pages = [];
  for await (const page of trail.pages(admin, {})) pages.push(page);
  expect([pages.map(({ length }) => length), pages.flat().at(-1).commandId]).toEqual([lengths, idOf(0)]);
});

it("exports a row for each target, with a resumed rollout's halt, and users' text as text", async () => {
  const { send, ending, decisions, trail, pods } = commander(2);
  pods[0].onCommand(() => pods[0].log(50, 'error'));
  const { commandId } = await ending(await send({ target: 'rolling', reason: '=1+1' }));
  await ending(await decisions.resume(bo, commandId, 'known'));
  const exported = async (format) => {
    let text = '';
    for await (const chunk of exportAudit(trail.pages(admin, {}), format, (entry) => entry)) text += chunk;
    return text.trim().split('\n');
  };
  const row = expect.stringMatching(/,'=1\+1,.*pod-1 logged 50 errors/);
  const heading =
    'commandId,createdAt,kind,status,requestedBy,approvedBy,reason,projectName,apiName,argsText,extraArgs,note,' +
    'retryOf,requestId,apiBaseUrl,targetStatus,outcome,httpStatus,durationMs,message,body\r';
  expect(await exported('csv')).toEqual([heading, row, row]);
  expect((await exported('ndjson')).map((line) => JSON.parse(line).commandId)).toEqual([commandId]);
});
