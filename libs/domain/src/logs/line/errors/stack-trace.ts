import { GOROUTINE } from '../multiline/trace-lines.js';
import { GENERATED_CLASS, withoutGeneratedNames } from './generated-names.js';
import { MAX_MESSAGE_LENGTH } from './message-template.js';

/** One exception of a trace. */
export interface Thrown {
  type: string;
  message: string;
  /** Innermost first, as they were written. */
  frames: string[];
}

const MAX_LINE_LENGTH = 1000;

const FRAME =
  /^(?:at |在 )\S.*(?:[):\d\]]|<anonymous>)|^#\d+ \S|^from \S+:\d|^\S+\.rb:\d+:in [`'][^']*'$|^[\w$.</]*@\S+:\d+:\d+$/;
const CAUSE = /^(?:[Cc]aused by: |\[cause\]: |---> )/;
const NAME = String.raw`(?:[\w$]{1,80}[.\\+]){0,20}`;
const AFTER_TYPE = String.raw`(?: \[(\w+)\]| \([^)]{1,40}\))?(?::\s*|$)`;
const EXCEPTION = String.raw`(${NAME}(?:[A-Z][\w$]{0,80})?(?:Exception|Error|Throwable|Failure|Fault)[\w$]{0,40})${AFTER_TYPE}`;
/** The ways to find a type in the lines above the frames, surest first. */
const TYPE_FORMS = [
  new RegExp(`^${EXCEPTION}`),
  new RegExp(String.raw`(?<![\w$.\\+])${EXCEPTION}`),
  new RegExp(String.raw`^((?=\S*[a-z][A-Z.])${NAME}[A-Z][\w$]{0,80})${AFTER_TYPE}`),
];
const ANY_TYPE = new RegExp(String.raw`^(${NAME}[\w$]{1,80})${AFTER_TYPE}`);

/**
 * The exceptions in a trace of Java, Node, .NET, PHP, Ruby, Python or Go: the one that was logged, then its causes. None
 * when the text has no frames. A type is empty when the text names none.
 */
export function readStackTrace(text: string): Thrown[] {
  if (!text.includes('\n') && !/^\s+at /.test(text)) return [];
  const lines = text.split('\n').map((line) => line.slice(0, MAX_MESSAGE_LENGTH).trimEnd());
  if (text.includes('File "')) {
    const thrown = readPython(lines);
    if (thrown.length > 0) return thrown;
  }
  const goroutine = text.includes('goroutine ') ? lines.findIndex((line) => GOROUTINE.test(line)) : -1;
  return goroutine < 0 ? readInnermostFirst(lines) : readGo(lines, goroutine);
}

function readInnermostFirst(lines: readonly string[]): Thrown[] {
  const above: string[] = [];
  const thrown: Thrown[] = [];
  let isSuppressed = false;
  for (const written of lines) {
    const line = written.trimStart();
    const isFrame = FRAME.test(line);
    const cause = !isFrame && CAUSE.exec(line);
    // What Java indents under `Suppressed:` happened later, while closing a resource.
    isSuppressed = line.startsWith('Suppressed: ') || (isSuppressed && line !== written);
    if (isSuppressed) continue;
    if (!isFrame && !cause) {
      if (thrown.length === 0 && above.length < 20) above.push(line);
      continue;
    }
    if (thrown.length === 0) thrown.push(thrownIn(above, TYPE_FORMS));
    if (cause) thrown.push(thrownIn([line.slice(cause[0].length)], [ANY_TYPE]));
    else thrown.at(-1)?.frames.push(line.slice(0, MAX_LINE_LENGTH));
  }
  return thrown.some(({ frames }) => frames.length > 0) ? thrown : [];
}

function readPython(lines: readonly string[]): Thrown[] {
  const thrown: Thrown[] = [];
  let [frames, indent]: [string[], number] = [[], 0];
  for (const line of lines) {
    // An exception group draws a margin of bars.
    const start = line.search(/[^\s|]/);
    if (line.startsWith('File "', start)) {
      frames.push(line.slice(start, MAX_LINE_LENGTH));
      indent = start;
    } else if (frames.length > 0 && start >= 0 && start < indent) {
      thrown.push({ ...thrownIn([line.slice(start)], [ANY_TYPE]), frames: frames.reverse() });
      frames = [];
    }
  }
  return thrown.reverse();
}

function readGo(lines: readonly string[], goroutine: number): Thrown[] {
  const end = lines.indexOf('', goroutine);
  const calls = lines
    .slice(goroutine + 1, end < 0 ? undefined : end)
    .map((line) => line.slice(0, MAX_LINE_LENGTH))
    .filter((line) => /^\S+\)$|^\S+\(.*\)$/.test(line))
    .map((line) => line.slice(0, line.lastIndexOf('(')));
  // A recovered panic is printed by its handler, whose frames come first.
  const frames = calls.slice(calls.lastIndexOf('panic') + 1);
  const header = /(?:^|\s)(panic|fatal error)(?: serving \S+)?: (.*)/.exec(
    lines.slice(0, goroutine).join('\n'),
  );
  const [, type = '', message = ''] = header ?? [];
  const fault = /^runtime error: [a-z ]+[a-z]/.exec(message)?.[0];
  return [{ type: fault ? `${type}: ${fault}` : type, message: fault ? '' : message, frames }];
}

function thrownIn(lines: readonly string[], forms: readonly RegExp[]): Thrown {
  for (const form of forms) {
    for (const line of lines.toReversed()) {
      const match = form.exec(line.slice(0, MAX_LINE_LENGTH));
      if (!match) continue;
      const [whole, name = '', code] = match;
      return {
        type: code ? `${name} [${code}]` : name,
        message: line.slice(match.index + whole.length),
        frames: [],
      };
    }
  }
  return { type: '', message: lines[0] ?? '', frames: [] };
}

const LIBRARY_FRAME =
  /^(?:at |在 )(?:[\w.@-]*\/+)?(?:javax?|jakarta|jdk|sun|com\.(?:sun|mysql|zaxxer|fasterxml|google)|kotlinx?|scala|org\.(?:springframework|apache|hibernate|postgresql|eclipse|mybatis)|io\.(?:netty|grpc|lettuce)|reactor|okhttp3|feign|System|Microsoft|Npgsql)\.|node_modules|[( ](?:node:|internal\/)|\((?:<anonymous>|native|index \d+)\)|(?:site|dist)-packages|\/lib\/python\d|"<frozen|\/vendor\/|^(?:runtime|reflect|sync|net\/http)[./]|\/gems\/|Castle\.Proxies|lambda_method|^#\d+ \{main\}/;

/** Whether a frame is in the runtime, a common library or generated code. Many different errors share such frames. */
export function isLibraryFrame(frame: string): boolean {
  return LIBRARY_FRAME.test(frame) || GENERATED_CLASS.test(frame);
}

/** A frame without what changes between builds: line numbers, folders, hashes, minified names and the numbers of closures.
 * PHP's arguments go too. */
export function frameName(frame: string): string {
  return withoutGeneratedNames(frame)
    .replace(/^(#\d+ .*?: [^\s(]+)\(.*$/, '$1')
    .replace(/(?<=\.[cm]?js)\?[\w=&.-]*|(?<=^at )[\w$]{1,2} (?=\()/g, '')
    .replace(
      /^(?:at |在 )(?:async )?|^#\d+ | (?:in|位置) .*:(?:line|行号) \d+$| ~?\[[^\]]*\]$|, line \d+|(?::\d+)+|\(\d+\)| \{$/g,
      '',
    )
    .replace(/(?<![^\s("])[^\s("]*[\\/](?=[^\s\\/]+[\\/][^\s\\/]*(?:\s|$))/, '')
    .replace(/(?<![^\s("])[^\s("\\/]*[\\/](?!index\.|__init__)/, '')
    .replace(/(?<=\$|__|\.func|DisplayClass)[\d_]+/g, '');
}
