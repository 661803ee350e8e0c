import { MAX_LINE_BYTES } from '../line-limit.js';
import { readEvents } from '../read-events.fixture.js';
import { MAX_EVENT_ENTRIES } from './event-joiner.js';

const shapeOf = (text, fields?) =>
  readEvents(text.split('\n'), fields).map(({ level, message }) => `${level} ${message.split('\n').length}`);
const cri = (tag, bytes, stream = 'stdout') =>
  Buffer.concat([Buffer.from(`2026-03-21T08:15:32Z ${stream} ${tag} `), Buffer.from(bytes)]);

it.each([
  [
    'an uncaught Java exception',
    'INFO up\nException in thread "main" java.lang.Error: x\n\tat A.main(A.java:1)',
    ['info 1', 'error 2'],
  ],
  [
    'a Java exception after a line at info',
    'INFO retry\njava.io.IOException: x\n\tat A.b(A.java:1)\n\t... 3 common frames omitted',
    ['info 1', 'error 3'],
  ],
  [
    'a Java message of several lines',
    'ERROR q\norg.x.SqlException: \n### Error in query\n### SQL: x\n\tat A.b(A.java:1)\nnext',
    ['error 5', 'info 1'],
  ],
  [
    'two Java exceptions',
    'a.BException: x\n\tat A.b(A.java:1)\na.CException: y\n\tat A.b(A.java:1)',
    ['error 2', 'error 2'],
  ],
  [
    'java.util.logging',
    'Mar 21, 2026 8:15:30 AM a.B run\nWARNING: slow\nMar 21, 2026 8:15:31 AM a.B run\nINFO: done',
    ['warn 2', 'info 2'],
  ],
  [
    'an uncaught Python error',
    'INFO:root:up\nTraceback (most recent call last):\n  File "a.py", line 1, in <module>\n    ERROR = {"a": 1}\nKeyboardInterrupt\nbye',
    ['info 1', 'error 4', 'info 1'],
  ],
  [
    'a Python thread',
    'Exception in thread Thread-1 (run):\nTraceback (most recent call last):\n  File "a.py", line 1, in run\nValueError: x',
    ['error 4'],
  ],
  ...['concurrent.futures.process._RemoteTraceback', 'billiard.einfo.ExceptionWithTraceback'].map((name) => [
    `a Python worker's traceback in ${name}`,
    `ERROR:root:job failed\n${name}: \n"""\nTraceback (most recent call last):\n  File "a.py", line 1, in run\nValueError: x\n"""\n\nThe above exception was the direct cause of the following exception:\n\nTraceback (most recent call last):\n  File "b.py", line 3, in <module>\nValueError: x\nbye`,
    ['error 13', 'info 1'],
  ]),
  [
    'an uncaught Node error',
    '/srv/a.js:3\nthrow new TypeError("x");\n^\n\nTypeError: x\n    at f (/srv/a.js:3:7)\n\nNode.js v20.20.2\nup',
    ['error 8', 'info 1'],
  ],
  ['a message with a Node stack', 'could not pay Error: x\n    at f (/srv/a.js:3:7)', ['error 2']],
  ['Node errors in a row', 'Error: a\nError: b\nretrying', ['error 1', 'error 1', 'info 1']],
  [
    'a Go signal',
    'panic: nil\n[signal SIGSEGV: code=0x1]\n\ngoroutine 1 [running]:\nmain.main()\n\t/a.go:3 +0x1\nexit status 2\nup',
    ['error 7', 'info 1'],
  ],
  [
    'a panic in a Go server',
    '2026/03/21 08:15:30 http: panic serving 192.0.2.1:1: x\ngoroutine 7 [running]:\nnet/http.(*conn).serve.func1()\n\t/server.go:1',
    ['error 4'],
  ],
  [
    "zap's stack",
    '2026-03-21T08:15:30Z\tERROR\ta.go:1\tx\nmain.(*Desk).Pay\n\t/a.go:1\nruntime.main\n\t/proc.go:2',
    ['error 5'],
  ],
  [
    'an uncaught .NET exception',
    'Unhandled exception. System.Exception: x\n ---> System.IO.IOException: y\n   at A.B()\n   --- End of inner exception stack trace ---',
    ['error 4'],
  ],
  ['padded levels', 'ERROR a\n WARN b\n INFO c', ['error 1', 'warn 1', 'info 1']],
  ['a banner', 'welcome\n   /\\\n  /  \\', ['info 1', 'info 1', 'info 1']],
])('reads %s', (_, text, shape) => expect(shapeOf(text)).toEqual(shape));

it('joins by the pattern that starts an event, or not at all', () => {
  expect(shapeOf('>> ERROR a\nb\n{"c":1}\n>> d', { logMultiline: '^>>' })).toEqual(['error 3', 'info 1']);
  expect(shapeOf('ERROR a\n\tat A.b(A.java:1)', { logMultiline: 'off' })).toEqual(['error 1', 'info 1']);
});

it('joins a line that was split inside a character, around a line of the other stream', () => {
  const bytes = Buffer.from('{"level":"error","msg":"订单"}');
  const entries = [
    cri('P', bytes.subarray(0, -4)),
    cri('F', 'other', 'stderr'),
    cri('F', bytes.subarray(-4)),
  ];
  for (const logMultiline of ['auto', 'off'])
    expect(readEvents(entries, { logMultiline })).toMatchObject([
      { level: 'error', message: '订单' },
      { message: 'other' },
    ]);
});

it("joins Docker's parts of 16 KB, and Fluent Bit's flagged ones", () => {
  const docker = (log) => JSON.stringify({ log, stream: 'stdout' });
  const long = 'x'.repeat(16_384);
  expect(
    readEvents([docker(long), docker('end\n'), docker('a'), docker('b')]).map(({ message }) => message),
  ).toEqual([`${long}end`, 'a', 'b']);
  const flagged = (log, _p) => JSON.stringify({ log, _p, stream: 'stdout' });
  expect(readEvents([flagged('ERR', 'P'), flagged('OR x', 'F')])).toMatchObject([
    { level: 'error', message: 'ERROR x' },
  ]);
});

it('starts another event past the limits of entries and of size, and loses no line', () => {
  const frames = (count, text) => `ERROR a${`\n\tat ${text}`.repeat(count)}`;
  expect(shapeOf(frames(MAX_EVENT_ENTRIES - 1, 'A'))).toEqual([`error ${MAX_EVENT_ENTRIES}`]);
  expect(shapeOf(frames(MAX_EVENT_ENTRIES + 1, 'A'))).toEqual([`error ${MAX_EVENT_ENTRIES}`, 'info 2']);
  expect(shapeOf(frames(3, 'A'.repeat(MAX_LINE_BYTES / 2 - 100)))).toEqual(['error 3', 'info 1']);

  const parts = [
    cri('P', '{"level":"error","msg":"'),
    ...Array(20).fill(cri('P', 'x'.repeat(16_384))),
    cri('F', '"}'),
  ];
  const events = readEvents(parts);
  expect(events.map(({ level }) => level)).toEqual(['error', 'info']);
  expect(events.map(({ message }) => message).join('')).toBe(`${'x'.repeat(20 * 16_384)}"}`);
});
