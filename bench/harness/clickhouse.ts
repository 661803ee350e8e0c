import { ok } from 'node:assert';
import { Api } from './api.js';
import { freePort, type Lab } from './lab.js';

const PASSWORD = 'password-for-benchmarks';

/** ClickHouse's engine from the package chdb, and the settings that point a service at it. */
export async function startClickHouse(lab: Lab) {
  const { TEST_CHDB } = process.env;
  ok(TEST_CHDB, 'Run `source .ci/install` first. It installs chdb and sets TEST_CHDB.');
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const args = ['test/history/chdb-server.mjs', TEST_CHDB, lab.folder(), port, PASSWORD];
  const server = await lab.start(process.execPath, args);
  const api = new Api(lab, url, { authorization: `Basic ${btoa(`default:${PASSWORD}`)}` });
  const sql = async (body: string) => (await (await api.open('POST', '/', { body })).body.text()).trim();
  await server.whenReady(() => sql('SELECT 1').then(Boolean, () => false));
  return {
    server,
    env: { CLICKHOUSE_URL: url, CLICKHOUSE_PASSWORD: PASSWORD, LOG_HISTORY_QUERY_TIME: '5m' },
    /** What its tables take on disk after a forced merge. */
    async storedBytes(): Promise<number> {
      const parts = 'FROM system.parts WHERE active AND database = currentDatabase()';
      for (const table of (await sql(`SELECT DISTINCT table ${parts}`)).split('\n'))
        await sql(`OPTIMIZE TABLE ${table} FINAL`);
      return Number(await sql(`SELECT sum(bytes_on_disk) ${parts}`));
    },
  };
}
