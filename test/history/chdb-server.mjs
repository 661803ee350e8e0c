// Gives the ClickHouse engine in the npm package chdb the HTTP interface of a server, on the loopback address.
// Arguments: the folder of the package, the data folder, the port, the password.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const [packageFolder, folder, port, password] = process.argv.slice(2);
const { Session } = createRequire(import.meta.url)(packageFolder);
const data = join(folder, 'data');
const quoted = (value) => `'${value.replace(/[\\']/g, '\\$&')}'`;
const BEFORE_ROWS = / FORMAT (Native|RowBinary)\n/;
/** Parameters of the HTTP interface, which are no settings of the engine. */
const NO_SETTINGS = new Set(['query', 'query_id', 'database', 'default_format', 'wait_end_of_query']);

/** The engine closes its data folder with its last session. */
const lasting = new Session(data);
process.once('SIGTERM', () => {
  lasting.close();
  process.exit();
});

async function answer(request) {
  const login = Buffer.from(request.headers.authorization?.split(' ')[1] ?? '', 'base64').toString();
  if (login !== `default:${password}`)
    throw new Error('Code: 516. DB::Exception: default: Authentication failed. (AUTHENTICATION_FAILED)');

  const { searchParams } = new URL(request.url, 'http://clickhouse');
  const settings = [...searchParams].filter(([name]) => !NO_SETTINGS.has(name));
  const rows = join(folder, randomUUID());
  // A statement may begin in the URL and go on in the body, and an insert's rows follow it.
  const body = Buffer.concat([Buffer.from(`${searchParams.get('query') ?? ''}\n`), await buffer(request)]);
  const { 0: mark, 1: rowFormat, index: end = -1 } = BEFORE_ROWS.exec(body.toString('latin1')) ?? {};
  let [query, session] = [body.toString('utf8', 0, end < 0 ? undefined : end), undefined];
  try {
    if (end >= 0) {
      await writeFile(rows, body.subarray(end + mark.length));
      // The engine has no connection to read `input()` from, so it reads the same bytes from a file.
      query = query.replace('input(', `file(${quoted(rows)}, '${rowFormat}', `);
    }
    session = new Session(data);
    if (settings.length > 0)
      session.query(`SET ${settings.map(([name, value]) => `${name} = ${quoted(value)}`).join(', ')}`);
    const [, select, format] = /^(\s*(?:SELECT|WITH)[^]*)\sFORMAT (\w+)\s*$/.exec(query) ?? [];
    return (
      await session.queryAsync(select ?? query, {
        format: format ?? searchParams.get('default_format') ?? 'TabSeparated',
      })
    ).bytes();
  } finally {
    session?.close();
    rmSync(rows, { force: true });
  }
}

// Idle connections stay open, so that a stalled test never sends a request just as one is closed.
createServer({ keepAliveTimeout: 0 }, (request, response) => {
  answer(request).then(
    (body) => response.end(body),
    (error) => response.writeHead(500).end(error.message),
  );
}).listen(Number(port), '127.0.0.1');
