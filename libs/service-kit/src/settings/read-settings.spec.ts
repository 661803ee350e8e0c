import { commonSettings } from './common-settings.js';
import { describeSettings, readSettings } from './read-settings.js';

const REDIS_URL = 'redis://localhost';

it('reads settings in any letter case, and an empty one as unset', () => {
  const settings = readSettings(commonSettings, {
    REDIS_URL,
    REDIS_MODE: 'Cluster\r',
    PORT: '',
    SHUTDOWN_DELAY: '5 S',
  });
  expect(settings).toMatchObject({ REDIS_MODE: 'cluster', PORT: 3000, SHUTDOWN_DELAY: 5000 });
});

it('reads several hosts, a database and an awkward password from REDIS_URL', () => {
  expect(
    readSettings(commonSettings, { REDIS_URL: 'rediss://me:p@ss:%2F@a:26379,[::1]/2' }).REDIS_URL,
  ).toEqual({
    tls: true,
    username: 'me',
    password: 'p@ss:/',
    database: 2,
    nodes: [{ host: 'a', port: 26379 }, { host: '::1' }],
  });
});

it('shows the settings in force without their secrets', () => {
  expect(
    describeSettings(commonSettings, { REDIS_URL: 'redis://:p@ss@db:6379', ADMIN_TOKEN: 'secret' }),
  ).toEqual(
    expect.arrayContaining([
      { name: 'REDIS_URL', value: 'redis://***@db:6379', source: 'environment' },
      { name: 'ADMIN_TOKEN', value: '***', source: 'environment' },
      { name: 'PORT', value: '3000', source: 'default' },
      { name: 'CONFIG_FILE', value: null, source: 'default' },
    ]),
  );
});
