import { addressesIn } from './addresses.js';

it.each([
  ['connect ETIMEDOUT 10.0.3.7:5432', ['10.0.3.7']],
  ['dial tcp PG-Main-1.db.svc:5432: i/o timeout', ['pg-main-1.db.svc']],
  ['GET https://user:secret@api.example.com/v1 and redis://cache/0 failed', ['api.example.com', 'cache']],
  ['Connection refused: db-1/10.0.0.7:5432', ['10.0.0.7']],
  ['no answer from redis:6379, db1:80 or [fd00::7]:443', ['redis', 'db1', 'fd00::7']],
  ['connection to server at "pg-main" failed; host=db-2', ['pg-main', 'db-2']],
  ['getaddrinfo ENOTFOUND payments', ['payments']],
  ['连接 db.shop.internal 超时。', ['db.shop.internal']],
  ['java.net.SocketException at Client.run(Client.java:74) main.go:120 /srv/a-b.x:12', []],
  ['status:500 at 09:10:14, server error for ann@example.com with Chrome/120.0.0.0', []],
])('finds the hosts of %s', (message, hosts) => {
  expect(addressesIn(message)).toEqual(hosts);
});
