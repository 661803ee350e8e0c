import { admin, recordsInMemory } from '../testing/records/records.fixture.js';
import { RecordRuleTrials } from './rule-trial.js';

async function recordOf(rule, line) {
  const trials = new RecordRuleTrials(recordsInMemory());
  return (await trials.run(admin, { projectName: 'shop', rule, lines: [line, ' '] })).lines[0].record;
}

const WRAPPINGS = {
  bare: (line) => line,
  Docker: (line) => JSON.stringify({ log: `${line}\n`, stream: 'stdout', time: '2026-03-01T08:00:00Z' }),
  CRI: (line) => `2026-03-01T08:00:00.000000000Z stdout F ${line}`,
  'Fluent Bit': (line) =>
    JSON.stringify({ log: line, kubernetes: { pod_name: 'shop-1', namespace_name: 'prod' } }),
};

describe.each(Object.keys(WRAPPINGS))('a %s line', (name) => {
  it.each([
    [undefined, '{"message":"done","metadata":{"userId":42,"operation":"pay"}}'],
    [undefined, 'level=info msg=done user_id=42 operation=pay'],
    [{ fields: { userId: 'uid', operation: 'action' } }, 'level=info msg=done uid=42 action=pay'],
    [{ template: 'user <userId> did <operation>' }, 'level=info msg="user 42 did pay" took=3ms'],
    [{ template: 'uid=<userId> msg=<operation> took' }, 'level=info uid=42 msg=pay took=3ms'],
    [{ template: 'INFO [<userId>] <operation>' }, '2026-03-01 08:00:00 INFO [42] pay'],
    [{ template: 'shop[<userId>]: <operation>' }, '<14>Mar  1 08:00:00 host shop[42]: pay'],
  ])('makes a record by the rule %j: %s', async (rule, line) => {
    expect(await recordOf(rule, WRAPPINGS[name](line))).toMatchObject({ userId: '42', operation: 'pay' });
  });
});

it('refuses a template that cannot be read', async () => {
  await expect(recordOf({ template: '<user>' }, 'a line')).rejects.toThrow('rule.template has <user>');
});
