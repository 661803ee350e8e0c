import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { Refusal } from '../../refusal/index.js';
import { ann, bo, commander, listed, refusalOf } from '../../testing/commands/commander.fixture.js';
import { commandUrl } from '../addresses/api-name.js';
import { CommanderDoctor } from '../doctor/commander-doctor.js';
import { fillHttpTemplate, httpTemplateFaults } from './http-template.js';

const TOKEN = 'k3y/"Zq+9';
const args = [
  { name: 'logger', required: true },
  { name: 'level', required: false },
];
const template = (changes) => ({
  method: 'POST',
  path: '/actuator/loggers/{{logger}}',
  query: {},
  headers: { authorization: { reveal: () => `Bearer ${TOKEN}` } },
  body: { configuredLevel: '{{ level }}' },
  ...changes,
});
const entry = (http, fields) => listed('/log-level', { args, http: template(http), ...fields });
const REQUEST = { apiName: '/log-level', args: ['com.shop', 'DEBUG'] };

describe('an argument', () => {
  it('stays one path segment, query value and JSON string, or is refused', () => {
    const http = template({
      path: '/a/{{logger}}/z',
      query: { q: '{{logger}}', fixed: '1' },
      body: { list: ['<{{logger}}>', 2] },
    });
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom(...'/.?#&=%2e;"\\ +$', '{{level}}'),
        fc.string({ unit: 'binary', maxLength: 1 }),
      ),
    });
    let filled = 0;
    const holds = (value) => {
      let request;
      try {
        request = fillHttpTemplate(http, args, [value, 'x']);
      } catch (error) {
        return expect(error).toBeInstanceOf(Refusal);
      }
      filled++;
      const url = commandUrl('http://pod/base', request.path);
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'base', 'a', value, 'z']);
      expect([...url.searchParams]).toEqual([
        ['q', value],
        ['fixed', '1'],
      ]);
      expect(JSON.parse(request.body)).toEqual({ list: [`<${value}>`, 2] });
    };
    fc.assert(fc.property(text, holds), fuzz());
    expect(filled).toBeGreaterThan(10);
  });

  it.each(['', '.', '..', '../env', '%2e%2e', ';x', '/', '\ud800'])('%j is refused in a path', (value) => {
    expect(() => fillHttpTemplate(template(), args, [value])).toThrow(Refusal);
  });

  it('cannot add a line to a header', () => {
    expect(() =>
      fillHttpTemplate(template({ headers: { 'x-level': '{{level}}' } }), args, ['a', 'b\r\nx: y']),
    ).toThrow('level goes into a header');
  });

  it('that is absent leaves out the parameter, header or member that names it', () => {
    const http = template({ query: { level: '{{level}}' }, headers: { 'x-level': '{{level}}' } });
    expect(fillHttpTemplate(http, args, ['ROOT'])).toEqual({
      method: 'POST',
      path: '/actuator/loggers/ROOT',
      headers: { 'content-type': 'application/json' },
      body: '{}',
    });
  });
});

it.each([
  [{ path: 'loggers/{{logger}}' }, 'must start with /'],
  [{ path: '/loggers?name={{logger}}' }, 'in query'],
  [{ path: '/../{{logger}}' }, '.. segment'],
  [{ path: '/{logger}/{{logger}}' }, 'stray brace'],
  [{ path: '/%{{logger}}' }, 'unfinished'],
  [{ path: '/{{logger}}/{{level}}' }, 'must be required'],
  [{ query: { a: '{{levl}}' } }, '{{levl}} is not one'],
  [{ body: undefined }, 'level is not used'],
  [{ body: { a: '{{level}}', b: { '{ level }': null } } }, 'in quotes'],
  [{ method: 'GET' }, 'no body'],
  [{ headers: { host: 'other' } }, 'cannot be set'],
  [{ headers: { 'a b': 'c' } }, 'not a header name'],
  [{ headers: { 'x-team': '商店' } }, 'ASCII'],
  [{ headers: { 'x-api-key': 'abc' } }, '{ env: NAME }'],
])('names the fault of the template %j', (http, fault) => {
  expect(httpTemplateFaults(entry(http))).toEqual([expect.stringContaining(fault)]);
});

describe('a command with http', () => {
  it('sends that request, as previewed and once for one key', async () => {
    const { preview, send, pods } = commander(1, { catalog: [entry()] });
    const { request, targets, previewDigest } = await preview(REQUEST);
    expect([request, targets[0].url]).toEqual([
      {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: '[secret]' },
        body: { configuredLevel: 'DEBUG' },
      },
      'http://pod-1:8080/actuator/loggers/com.shop',
    ]);
    for (let n = 0; n < 2; n++) await send({ ...REQUEST, previewDigest }, ann, 'k');
    expect(pods[0].received).toMatchObject([
      {
        path: '/actuator/loggers/com.shop',
        headers: { authorization: `Bearer ${TOKEN}` },
        body: '{"configuredLevel":"DEBUG"}',
      },
    ]);
  });

  it.each([
    ['as JSON', JSON.stringify({ seen: `Bearer ${TOKEN}` })],
    ['without its scheme', `bad token ${TOKEN}`],
    ['in a URL', encodeURIComponent(TOKEN)],
    ['where the reply is cut', 'x'.repeat(64 * 1024 - 6) + TOKEN],
    ['with the escapes of Gson', '{"seen":"k3y/\\"Zq\\u002B9"}'],
    ['as JSON inside JSON', JSON.stringify({ seen: '{"a":"k3y\\/\\u0022Zq\\u002b9"}' })],
    ['in a URL in lower case, twice encoded', 'k3y%252f%2522Zq%252b9'],
    ['in HTML', '<p>k3y&#x2F;&quot;Zq&#43;9</p>'],
    ['where the reply is cut inside an escape', 'x'.repeat(64 * 1024 - 9) + 'k3y\\/\\u0022Zq+9'],
  ])(
    'keeps a secret that the target repeats %s out of the answer, the trail and the log',
    async (_, text) => {
      const { send, read, planner, pods, logged } = commander(1, { catalog: [entry()] });
      pods[0].answer = async () => ({ httpStatus: 401, text });
      const command = await send(REQUEST);
      expect(JSON.stringify(command.results[0].body)).toContain('[secret]');
      expect(
        JSON.stringify([command, await read(command), logged, await planner.catalog(ann, 'shop')]),
      ).not.toContain('k3y');
    },
  );

  it('makes its project take only catalog commands, unless the config says otherwise', async () => {
    const { send, rules, planner } = commander(1, { catalog: [entry()] });
    expect([
      await refusalOf(send({ apiName: '/actuator/shutdown' })),
      (await planner.catalog(ann, 'shop')).catalogOnly,
    ]).toEqual(['not-in-catalog', true]);
    rules.catalogOnly = false;
    expect((await send({})).status).toBe('succeeded');
  });

  it('is not sent when its catalog entry has changed since it was previewed, asked for or begun', async () => {
    const { preview, send, ending, decisions, service, rules, pods, calls } = commander(2, {
      catalog: [entry({}, { approval: true })],
    });
    const [{ previewDigest }, asked] = [await preview(REQUEST), await send(REQUEST)];
    rules.catalog = [entry({ method: 'DELETE' }, { approval: true })];
    expect(await refusalOf(send({ ...REQUEST, previewDigest }))).toBe('preview-changed');
    expect(decisions.withActions(bo, asked).cannotApprove.code).toBe('catalog-changed');
    expect(await refusalOf(decisions.approve(bo, asked.commandId, asked.approval.digest))).toBe(
      'catalog-changed',
    );

    rules.catalog = [entry()];
    pods[0].onCommand(() => void (rules.catalog = []));
    const { commandId, rollout } = await ending(await send({ ...REQUEST, target: 'rolling' }));
    expect([rollout.halt.message, calls()]).toEqual([expect.stringContaining('has changed'), [1, 0]]);

    expect((await decisions.cancel(ann, commandId)).status).toBe('cancelled');
    expect([await refusalOf(service.retry({ caller: ann }, commandId)), calls()]).toEqual([
      'catalog-changed',
      [1, 0],
    ]);
  });

  it('is refused while its secret cannot be used, and the doctor says so', async () => {
    const world = commander(1, {
      catalog: [entry({ headers: { authorization: { reveal: () => 'two\nlines' } } })],
    });
    expect([await refusalOf(world.send(REQUEST)), world.calls()]).toEqual(['bad-header-secret', [0]]);
    const { findings } = await new CommanderDoctor({ ...world, examineLegacyKeys: async () => [] }).report(
      ann,
      'shop',
    );
    expect(findings).toContainEqual(
      expect.objectContaining({ check: 'command-credentials', severity: 'error' }),
    );
  });
});
