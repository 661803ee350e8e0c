import { templateBody } from './template.js';

const ALL = '{{title}}\n{{text}}\n{{projects}}\n{{link}}';
const link = 'https://console.test/logs?project=shop';
const huge = {
  title: '告警'.repeat(200),
  text: '支付😀"'.repeat(9000),
  projects: Array(1000).fill('订单服务'),
  link,
};

it.each([
  ['WeCom', 2048, { template: { msgtype: 'text', text: { content: ALL } } }],
  ['WeCom markdown', 4096, { template: { msgtype: 'markdown', markdown: { content: ALL } } }],
  [
    'DingTalk',
    20_000,
    { template: { msgtype: 'text', text: { content: ALL } }, signature: { kind: 'dingtalk' } },
  ],
  ['Feishu', 20_000, { template: { msg_type: 'text', content: { text: ALL } } }],
  ['Discord', 2000, { template: { content: ALL } }],
])('fits a message for %s into %d bytes, with its link and no broken character', (_tool, limit, channel) => {
  const body = JSON.stringify(templateBody(channel, huge));
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(limit);
  expect(Buffer.byteLength(body)).toBeGreaterThan(0.8 * limit);
  expect(body).toContain(`…\\n${link}"`);
  expect(body).not.toMatch(/\\ud8/);
});

it('leaves a short message whole, and drops the query of a link that would not fit', () => {
  const channel = { template: { content: ALL } };
  const short = { title: 'a', text: 'b', projects: ['shop'], link };
  expect(templateBody(channel, short).content).toBe(`a\nb\nshop\n${link}`);
  expect(templateBody(channel, { ...short, link: link + '%E6'.repeat(900) }).content).toBe(
    'a\nb\nshop\nhttps://console.test/logs',
  );
});
