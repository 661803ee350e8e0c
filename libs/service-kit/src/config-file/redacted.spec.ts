import { redacted } from './redacted.js';

it("shows a channel without its address, its headers' values or a key in its template", () => {
  const url = 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=693a91f6';
  const plain = { name: 'b', url: { env: 'HOOK' }, template: { text: '{{text}}' } };
  const alerts = [
    {
      name: 'a',
      url,
      headers: { 'x-auth': 'hunter2', via: { file: '/f' } },
      template: '{"routing_key":"R0"}',
    },
    plain,
  ];
  expect(redacted({ alerts })).toEqual({
    alerts: [
      { name: 'a', url: '***', headers: { 'x-auth': '***', via: { file: '/f' } }, template: '***' },
      plain,
    ],
  });
});
